// Value iteration over every pair of sides. Chances are in 16 bits: 65535 is a certain win.
//
// While one side spends its hand the rival stands still, unless it is caught. So against one rival,
// a single pass over the mover's sides, from home outward, finds the worth of every hand. A vector
// does that for 32 rivals at once. A catch is the only way out of the pass: a pair of sides that
// share a station stands for "just caught, about to throw", and is read from the last sweep.
#pragma once
#include <sys/mman.h>
#include <cmath>
#include <cstdio>
#include <cstring>
#include "sides.h"

constexpr int LONGEST_HAND = 3;  // a chain of throws stops here
constexpr int LANES = 32, CERTAIN = 65535, SETTLED = 3;
typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef uint32_t WideLanes __attribute__((vector_size(4 * LANES)));

constexpr int choose(int n, int k) { return k ? choose(n - 1, k - 1) * n / k : 1; }
// Hands are numbered by length. These count those of at most one result, those with room for
// another, and all of them.
constexpr int TINY_HANDS = 6, OPEN_HANDS = choose(LONGEST_HAND + 4, 5), ALL_HANDS = choose(LONGEST_HAND + 5, 5);

struct Hands {
  int with[OPEN_HANDS][MO + 1] = {};                  // a hand, with one more result
  int shorter[ALL_HANDS] = {}, last[ALL_HANDS] = {};  // one way to take it apart again

  constexpr Hands() {
    int counts[ALL_HANDS] = {}, known = 1;  // four bits for each result
    for (int hand = 0; hand < OPEN_HANDS; hand++)
      for (int result = DO; result <= MO; result++) {
        int wanted = counts[hand] + (1 << 4 * result), found = 0;
        while (found < known && counts[found] != wanted) found++;
        if (found == known) shorter[known] = hand, last[known] = result, counts[known++] = wanted;
        with[hand][result] = found;
      }
  }
};
constexpr Hands HANDS;

template <class T> T* allocate(size_t count) {
  void* memory = mmap(0, count * sizeof(T), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) perror("not enough memory for the table"), exit(1);
#ifdef MADV_HUGEPAGE
  madvise(memory, count * sizeof(T), MADV_HUGEPAGE);
#endif
  return (T*)memory;
}

class Solver {
  const size_t count = SIDES.count();
  // The sides after each result. A side with fewer moves than horses repeats some.
  std::vector<std::array<std::array<int, HORSES>, MO + 1>> next{count};
  // Only a side with a horse waiting can just have been caught. Those alone have a slot.
  std::vector<int> slot = std::vector<int>(count, -1);
  uint16_t* throwing;  // by rival's slot, mover and tiny hand: the chance before a throw

  uint16_t* throwing_at(size_t mover, size_t rival) {
    return throwing + (slot[rival] * count + mover) * TINY_HANDS;
  }

  // A rough race between the sides. It only saves sweeps.
  void guess() {
    std::vector<float> race(count);
    for (size_t side = 0; side < count; side++)
      for (int k = 0; k < HORSES; k++) {
        int at = SIDES[side].places[k];
        bool carried = at < STATIONS && k && SIDES[side].places[k - 1] == at;
        if (at != HOME && !carried) race[side] += 1 + std::min(steps_home(at), at == WAITING ? 16 : 14);
      }
    for (size_t mover = 0; mover < count; mover++)
      for (size_t rival = 1; rival < count; rival++) {
        float lead = (race[rival] - race[mover] + 1.5f) / (1.1f * sqrtf(race[rival] + race[mover] + 1));
        table[mover * count + rival] = CERTAIN * (.5f + .5f * lead / sqrtf(lead * lead + 3));
      }
    for (size_t rival = 0; rival < count; rival++)
      for (size_t mover = 0; slot[rival] >= 0 && mover < count; mover++)
        std::fill_n(throwing_at(mover, rival), TINY_HANDS, table[mover * count + rival]);
  }

  // The worth of each hand to a mover that must now spend it: the best of every first move.
  void spend(size_t mover, const Lanes* spending, Lanes* worth) const {
#pragma GCC unroll 5
    for (int result = DO; result <= MO; result++) {
      const Lanes* after[HORSES];
      for (int k = 0; k < HORSES; k++) after[k] = spending + size_t(next[mover][result][k]) * OPEN_HANDS;
#pragma GCC unroll 32
      for (int rest = 0; rest < OPEN_HANDS; rest++) {
        Lanes best = worth[HANDS.with[rest][result]];
        for (int k = 0; k < HORSES; k++) best = best > after[k][rest] ? best : after[k][rest];
        worth[HANDS.with[rest][result]] = best;
      }
    }
  }

  // The worth of each hand when a throw comes first. `rounding` alternates, so as to have no bias.
  static void throw_sticks(const Lanes* worth, uint32_t rounding, Lanes* thrown) {
#pragma GCC unroll 32
    for (int hand = OPEN_HANDS - 1; hand >= 0; hand--) {
      WideLanes sum = WideLanes{} + rounding;
      for (int result = DO; result <= MO; result++) {
        int longer = HANDS.with[hand][result];
        Lanes then = throws_again(result) && longer < OPEN_HANDS ? thrown[longer] : worth[longer];
        sum += __builtin_convertvector(then, WideLanes) * SIXTEENTHS[result];
      }
      thrown[hand] = __builtin_convertvector(sum >> 4, Lanes);
    }
  }

  // Fills one lane for a mover that has just caught. Only tiny hands are stored: for two results,
  // each is taken to scale the chance of losing by the same factor as it does alone.
  static void after_catch(const uint16_t* tiny, uint16_t* lane) {
    for (int hand = 0; hand < TINY_HANDS; hand++) lane[hand * LANES] = tiny[hand];
    float scale = 1.f / (CERTAIN + 1 - tiny[0]);
#pragma GCC unroll 16
    for (int hand = TINY_HANDS; hand < OPEN_HANDS; hand++) {
      float losing = (float(CERTAIN) - tiny[HANDS.shorter[hand]]) * (CERTAIN - tiny[HANDS.last[hand]]) * scale;
      lane[hand * LANES] = CERTAIN - std::min<float>(CERTAIN, losing);
    }
  }

  // One pass against the rivals from `first` on. Returns the largest change.
  int pass(size_t first, Lanes* spending) {
    int rivals = std::min<size_t>(LANES, count - first), change = 0;
    std::fill_n(spending, OPEN_HANDS, ~Lanes{});
    for (size_t mover = 1; mover < count; mover++) {
      Lanes worth[ALL_HANDS] = {}, thrown[OPEN_HANDS];
      spend(mover, spending, worth);
      throw_sticks(worth, 7 + (mover & 1), thrown);
      memcpy(spending + mover * OPEN_HANDS, worth, sizeof(Lanes) * OPEN_HANDS);
      uint16_t* soon = table + (mover + 8) % count * count + first;
      __builtin_prefetch(soon, 1), __builtin_prefetch(soon + LANES - 1, 1);

      for (int i = 0; i < rivals; i++) {
        size_t rival = first + i;
        uint16_t* lane = (uint16_t*)(spending + mover * OPEN_HANDS) + i;
        uint32_t shared = SIDES[mover].held & SIDES[rival].held;
        if (!shared) {
          lane[0] = CERTAIN - table[rival * count + mover];  // an empty hand passes the turn
          change = std::max(change, abs(table[mover * count + rival] - thrown[0][i]));
          table[mover * count + rival] = thrown[0][i];
          for (int hand = 0; slot[rival] >= 0 && hand < TINY_HANDS; hand++)
            throwing_at(mover, rival)[hand] = thrown[hand][i];
        } else if (!(shared & (shared - 1))) {
          const uint16_t* tiny = throwing_at(mover, SIDES[rival].caught[__builtin_ctz(shared)]);
          __builtin_prefetch(tiny + 12 * TINY_HANDS);
          after_catch(tiny, lane);
        }
      }
    }
    return change;
  }

 public:
  // By mover and rival: the mover's chance at the start of its turn.
  uint16_t* table = allocate<uint16_t>(count * count);

  Solver() {
    size_t slots = 0;
    for (size_t side = 1; side < count; side++) {
      if (std::ranges::count(SIDES[side].places, WAITING)) slot[side] = slots++;
      for (int result = DO; result <= MO; result++) {
        auto& moves = SIDES[side].moves[result];
        for (int k = 0; k < HORSES; k++) next[side][result][k] = moves[k % moves.size()].side;
      }
    }
    throwing = allocate<uint16_t>(slots * count * TINY_HANDS);
    guess();
  }

  // Threads read one another's newest values, so two runs may differ in the last bits.
  int sweep() {
    int change = 0;
#pragma omp parallel reduction(max : change)
    {
      Lanes* spending = allocate<Lanes>(count * OPEN_HANDS);
#pragma omp for schedule(dynamic)
      for (size_t first = 1; first < count; first += LANES) change = std::max(change, pass(first, spending));
      munmap(spending, count * OPEN_HANDS * sizeof(Lanes));
    }
    return change;
  }
};
