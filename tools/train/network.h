// Rows summed to WIDTH units, then NARROW units, then each role's chance to win. Learns by Adam.
#pragma once
#include <cmath>
#include <random>
#include "inputs.h"

constexpr int NARROW = 32;
using Chances = std::array<float, ROLES>;

struct alignas(32) Weights {
  float first[ROWS][WIDTH], second[WIDTH][NARROW], second_bias[NARROW], third[ROLES][NARROW];
  float* begin() { return first[0]; }
  static constexpr int SIZE = ROWS * WIDTH + (WIDTH + 1 + ROLES) * NARROW;
};

class Network {
  typedef float Eight __attribute__((vector_size(32), may_alias));
  Weights gradient = {}, momentum = {}, variance = {};
  long steps = 0;
  // Left by the latest forward pass.
  alignas(32) float wide[WIDTH], narrow[NARROW];
  int lit[WIDTH + 1], lit_count;

 public:
  Weights weights = {};

  void randomise(std::mt19937_64& random) {
    auto spread = [&](float size) { return size * ((random() >> 40) / float(1 << 23) - 1); };
    for (int role = 0; role < ROLES; role++)
      for (int row = STACK_ROWS; row < WESTWARD_ROWS; row++)
        for (float& w : weights.first[RULE_ROWS + role * ROLE_ROWS + row]) w = spread(.1f);
    for (auto& row : weights.second) for (float& w : row) w = spread(2 / sqrtf(WIDTH));
    for (float& w : weights.second_bias) w = .1f;
    for (auto& row : weights.third) for (float& w : row) w = spread(.2f);
  }

  Chances forward(const Inputs& in) {
    for (int from = 0; from < WIDTH; from += 64) {
      Eight sum[8] = {};
      for (int i = 0; i < in.count; i++)
        for (int j = 0; j < 8; j++) sum[j] += ((Eight*)(weights.first[in.rows[i]] + from))[j];
      for (int j = 0; j < 8; j++) ((Eight*)(wide + from))[j] = sum[j];
    }
    int count = 0;
    for (int i = 0; i < WIDTH; i++) lit[count] = i, count += wide[i] > 0;
    lit_count = count;
    Eight sum[NARROW / 8];
    memcpy(sum, weights.second_bias, sizeof sum);
    for (int i = 0; i < count; i++)
      for (int j = 0; j < NARROW / 8; j++) sum[j] += wide[lit[i]] * ((Eight*)weights.second[lit[i]])[j];
    for (int j = 0; j < NARROW / 8; j++) ((Eight*)narrow)[j] = sum[j] > 0 ? sum[j] : 0;
    Chances chances = {};
    float total = 0;
    for (int role = 0; role < in.sides; role++) {
      float score = 0;
      for (int j = 0; j < NARROW; j++) score += weights.third[role][j] * narrow[j];
      total += chances[role] = expf(std::clamp(score, -30.f, 30.f));
    }
    for (float& chance : chances) chance /= total;
    return chances;
  }

  // Adds the gradient of the cross-entropy, and returns how far off the mover's chance was.
  float study(const Inputs& in, const Chances& target) {
    Chances got = forward(in);
    alignas(32) float narrow_error[NARROW] = {}, wide_error[WIDTH] = {};
    for (int role = 0; role < in.sides; role++) {
      float error = got[role] - target[role];
      for (int j = 0; j < NARROW; j++) {
        gradient.third[role][j] += error * narrow[j];
        narrow_error[j] += narrow[j] > 0 ? error * weights.third[role][j] : 0;
      }
    }
    for (int j = 0; j < NARROW; j++) gradient.second_bias[j] += narrow_error[j];
    for (int k = 0; k < lit_count; k++) {
      int i = lit[k];
      float sum = 0, unit = wide[i];
      for (int j = 0; j < NARROW; j++) {
        sum += narrow_error[j] * weights.second[i][j];
        gradient.second[i][j] += narrow_error[j] * unit;
      }
      wide_error[i] = sum;
    }
    for (int k = 0; k < in.count; k++) {
      float* row = gradient.first[in.rows[k]];
      for (int i = 0; i < WIDTH; i++) row[i] += wide_error[i];
    }
    return got[0] - target[0];
  }

  // The decay empties the rows that no game uses, so that they cost no bytes.
  void step(float rate) {
    constexpr float DECAY = .004f, FLOOR = 3e-4f;
    float unbias = 1 / (1 - powf(.999f, ++steps));
    float *w = weights.begin(), *g = gradient.begin(), *m = momentum.begin(), *v = variance.begin();
#pragma GCC ivdep
    for (int i = 0; i < Weights::SIZE; i++) {
      m[i] += .1f * (g[i] - m[i]);
      v[i] += .001f * (g[i] * g[i] - v[i]);
      w[i] -= rate * (m[i] / sqrtf(v[i] * unbias + FLOOR * FLOOR) + DECAY * w[i]);
      g[i] = 0;
    }
  }
};
