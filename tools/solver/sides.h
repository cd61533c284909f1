// Every way to place one side's HORSES horses in the family game without back-do, and their moves.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <vector>

constexpr int STATIONS = 29, WAITING = 29, HOME = 30;
constexpr int DO = 1, GEOL = 3, MO = 5;                // a result is its steps
constexpr int SIXTEENTHS[MO + 1] = {0, 4, 6, 4, 1, 1};  // the chance of each
constexpr bool throws_again(int result) { return result > GEOL; }

inline int walk(int at, int steps) {
  for (int step = 0, before = -1; step < steps && at != HOME; step++) {
    int to = at + 1;
    if (at == WAITING) to = 1;
    else if (at == 0) to = HOME;
    else if (at == 5 && step == 0) to = 20;
    else if (at == 10 && step == 0) to = 25;
    else if (at == 22) to = before == 21 ? 23 : 27;
    else if (at == 19 || at == 28) to = 0;
    else if (at == 24) to = 15;
    else if (at == 26) to = 22;
    before = at, at = to;
  }
  return at;
}

// Steps to home with no further stop.
inline int steps_home(int at) {
  int steps = 0;
  while (walk(at, steps) != HOME) steps++;
  return steps;
}

// Falls with every move, so sorting sides by it puts each after all that it can become.
inline int height(int at) {
  static constexpr int inner[] = {22, 20, 18, 16, 14, 21, 20, 6, 4};
  if (at == HOME) return 0;
  if (at == WAITING) return 42;
  return at == 0 ? 2 : at < 20 ? 2 * (21 - at) : inner[at - 20];
}

using Places = std::array<uint8_t, HORSES>;  // sorted

struct Move {
  int from, to;
  int side;  // the number of the side afterwards
};

struct Side {
  Places places;
  uint32_t held = 0;                   // a bit for each station that it stands on
  std::vector<Move> moves[MO + 1];     // by result
  std::array<int, STATIONS> caught{};  // the side after its stack on a station is caught

  bool caught_by(const Move& move) const { return move.to < STATIONS && held >> move.to & 1; }
};

// Sides by number. The first is all home, and the last all waiting.
class Sides {
  std::vector<Side> all;
  std::map<Places, int> numbers;

  void enumerate(Places places, int horse, int lowest) {
    if (horse == HORSES) return all.emplace_back().places = places, void();
    for (int at = lowest; at <= HOME; at++) places[horse] = at, enumerate(places, horse + 1, at);
  }

  // The side after the stack of its k-th horse goes to `to`. A waiting horse goes alone.
  int after(Places places, int k, int to) const {
    uint8_t from = places[k];
    if (from == WAITING) places[k] = to;
    else std::replace(places.begin(), places.end(), from, uint8_t(to));
    return number(places);
  }

 public:
  static constexpr int FINISHED = 0;

  Sides() {
    enumerate({}, 0, 0);
    auto total = [](const Side& side) {
      int sum = 0;
      for (int at : side.places) sum += height(at);
      return sum;
    };
    std::stable_sort(all.begin(), all.end(), [&](auto& a, auto& b) { return total(a) < total(b); });
    for (size_t i = 0; i < all.size(); i++) numbers[all[i].places] = i;
    for (Side& side : all)
      for (int k = 0; k < HORSES; k++) {
        int at = side.places[k];
        if (at == HOME || (k && side.places[k - 1] == at)) continue;
        if (at < STATIONS) side.held |= 1u << at, side.caught[at] = after(side.places, k, WAITING);
        for (int result = DO; result <= MO; result++) {
          int to = walk(at, result);
          side.moves[result].push_back({at, to, after(side.places, k, to)});
        }
      }
  }

  int number(Places places) const {
    std::sort(places.begin(), places.end());
    return numbers.at(places);
  }
  const Side& operator[](size_t number) const { return all[number]; }
  size_t count() const { return all.size(); }
  int starting() const { return all.size() - 1; }
};

inline const Sides SIDES;
