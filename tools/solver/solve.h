// Value iteration over every pair of sides. Chances are in 16 bits: 65535 is a certain win.
//
// While one side spends its hand the rival stands still, unless it is caught. So against one rival,
// the worth of every hand to every mover follows from that of the hands one result shorter. A vector
// does that for 32 rivals at once. A catch is the only way out: a pair of sides that share a
// station stands for "just caught, about to throw", and is read from the last sweep.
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
typedef Stations StationLanes __attribute__((vector_size(sizeof(Stations) * LANES)));

constexpr int choose(int n, int k) { return k ? choose(n - 1, k - 1) * n / k : 1; }
// Hands are numbered by length. This counts the shorter ones.
consteval int hands_below(int length) { return choose(length + MO - FIRST_RESULT, MO + 1 - FIRST_RESULT); }
// Those with room for another result, and all of them.
constexpr int OPEN_HANDS = hands_below(LONGEST_HAND), ALL_HANDS = hands_below(LONGEST_HAND + 1);
// Those whose worth after a catch is kept. With four horses there is memory for one result only.
constexpr int KEPT_HANDS = HORSES < 4 ? OPEN_HANDS : hands_below(2);

struct Hands {
  int with[OPEN_HANDS][MO + 1] = {};                  // a hand, with one more result
  int shorter[ALL_HANDS] = {}, last[ALL_HANDS] = {};  // two hands that together make it

  constexpr Hands() {
    int counts[ALL_HANDS] = {}, known = 1;  // four bits for each result
    for (int hand = 0; hand < OPEN_HANDS; hand++)
      for (int result = FIRST_RESULT; result <= MO; result++) {
        int wanted = counts[hand] + (1 << 4 * result), found = 0;
        while (found < known && counts[found] != wanted) found++;
        with[hand][result] = found;
        if (found == known) shorter[known] = hand, last[known] = with[0][result], counts[known++] = wanted;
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
  // The sides after each result. A side with fewer moves than horses repeats some, and one with
  // none goes to `count`, which is worth nothing.
  std::vector<std::array<std::array<int, HORSES>, MO + 1>> next{count};
  std::vector<Stations> stations = std::vector<Stations>(count + LANES);  // of each side
  // Only a side with a horse waiting can just have been caught. Those alone have a slot.
  std::vector<int> slot = std::vector<int>(count, -1);
  uint16_t* throwing;  // by rival's slot, mover and kept hand: the chance before a throw

  uint16_t* throwing_at(size_t mover, size_t rival) {
    return throwing + (slot[rival] * count + mover) * KEPT_HANDS;
  }

  // A rough race between the sides. It only saves sweeps.
  void guess() {
    std::vector<float> race(count);
    for (size_t side = 0; side < count; side++)
      for (int k = 0; k < HORSES; k++) {
        int spot = SIDES[side].horses[k];
        if (spot != HOME && !SIDES[side].rides(k)) race[side] += 1 + std::min(steps_home(spot), spot == WAITING ? 16 : 14);
      }
    for (size_t mover = 0; mover < count; mover++)
      for (size_t rival = 1; rival < count; rival++) {
        float lead = (race[rival] - race[mover] + 1.5f) / (1.1f * sqrtf(race[rival] + race[mover] + 1));
        table[mover * count + rival] = CERTAIN * (.5f + .5f * lead / sqrtf(lead * lead + 3));
      }
    for (size_t rival = 0; rival < count; rival++)
      for (size_t mover = 0; slot[rival] >= 0 && mover < count; mover++)
        std::fill_n(throwing_at(mover, rival), KEPT_HANDS, table[mover * count + rival]);
  }

  // The worth of each hand of one length to a mover that must now spend it: its best first move.
  template <int LENGTH> void spend(size_t mover, const Lanes* spending, Lanes* worth) const {
    std::fill(worth + hands_below(LENGTH), worth + hands_below(LENGTH + 1), Lanes{});
#pragma GCC unroll 6
    for (int result = FIRST_RESULT; result <= MO; result++) {
      const Lanes* after[HORSES];
      for (int k = 0; k < HORSES; k++) after[k] = spending + size_t(next[mover][result][k]) * OPEN_HANDS;
#pragma GCC unroll 32
      for (int rest = hands_below(LENGTH - 1); rest < hands_below(LENGTH); rest++) {
        Lanes best = worth[HANDS.with[rest][result]];
        for (int k = 0; k < HORSES; k++) best = best > after[k][rest] ? best : after[k][rest];
        worth[HANDS.with[rest][result]] = best;
      }
    }
    // The first hand of each length is all back-dos. With no horse on the board, it is lost.
    if (BACK_DO && !SIDES[mover].stations) worth[hands_below(LENGTH)] = spending[mover * OPEN_HANDS];
  }

  // The worth of each hand when a throw comes first. `rounding` alternates, so as to have no bias.
  static void throw_sticks(const Lanes* worth, uint32_t rounding, Lanes* thrown) {
#pragma GCC unroll 32
    for (int hand = OPEN_HANDS - 1; hand >= 0; hand--) {
      WideLanes sum = WideLanes{} + rounding;
      for (int result = FIRST_RESULT; result <= MO; result++) {
        int longer = HANDS.with[hand][result];
        Lanes then = throws_again(result) && longer < OPEN_HANDS ? thrown[longer] : worth[longer];
        sum += __builtin_convertvector(then, WideLanes) * SIXTEENTHS[result];
      }
      thrown[hand] = __builtin_convertvector(sum >> 4, Lanes);
    }
  }

  // Fills one lane for a mover that has just caught. In a hand that is not kept, each result
  // is taken to scale the chance of losing by the same factor as it does alone.
  static void after_catch(const uint16_t* kept, uint16_t* lane) {
    for (int hand = 0; hand < KEPT_HANDS; hand++) lane[hand * LANES] = kept[hand];
    float scale = 1.f / (CERTAIN + 1 - kept[0]);
#pragma GCC unroll 16
    for (int hand = KEPT_HANDS; hand < OPEN_HANDS; hand++) {
      float losing = (float(CERTAIN) - kept[HANDS.shorter[hand]]) * (CERTAIN - kept[HANDS.last[hand]]) * scale;
      lane[hand * LANES] = CERTAIN - std::min<float>(CERTAIN, losing);
    }
  }

  // Fills in what the last sweep knows: an empty hand passes the turn, and a catch earns a throw.
  void recall(size_t first, int rivals, Lanes* spending) {
    std::fill_n(spending, OPEN_HANDS, ~Lanes{});
    for (size_t mover = 1; mover < count; mover++)
      for (int i = 0; i < rivals; i++) {
        size_t rival = first + i;
        uint16_t* lane = (uint16_t*)(spending + mover * OPEN_HANDS) + i;
        Stations shared = stations[mover] & stations[rival];
        if (!shared) lane[0] = CERTAIN - table[rival * count + mover];
        else if (!(shared & (shared - 1))) {
          const uint16_t* kept = throwing_at(mover, SIDES[rival].caught[__builtin_ctzll(shared)]);
          __builtin_prefetch(kept + 8 * KEPT_HANDS);
          after_catch(kept, lane);
        }
      }
  }

  // Fills in the open hands of this length and longer, each length from the one before.
  template <int LENGTH> void lengthen(size_t first, Lanes* spending) const {
    StationLanes theirs;
    memcpy(&theirs, &stations[first], sizeof theirs);
    for (size_t mover = 1; mover < count; mover++) {
      Lanes worth[OPEN_HANDS], *known = spending + mover * OPEN_HANDS;
      Lanes caught = __builtin_convertvector((theirs & stations[mover]) != 0, Lanes);
      spend<LENGTH>(mover, spending, worth);
      for (int hand = hands_below(LENGTH); hand < hands_below(LENGTH + 1); hand++)
        known[hand] = (known[hand] & caught) | (worth[hand] & ~caught);
    }
    if constexpr (LENGTH + 1 < LONGEST_HAND) lengthen<LENGTH + 1>(first, spending);
  }

  // Every mover against the rivals from `first` on. Returns the largest change.
  int pass(size_t first, Lanes* spending) {
    int rivals = std::min<size_t>(LANES, count - first), change = 0;
    recall(first, rivals, spending);
    lengthen<1>(first, spending);
    for (size_t mover = 1; mover < count; mover++) {
      Lanes worth[ALL_HANDS], thrown[OPEN_HANDS];
      memcpy(worth, spending + mover * OPEN_HANDS, sizeof(Lanes) * OPEN_HANDS);
      spend<LONGEST_HAND>(mover, spending, worth);
      throw_sticks(worth, 7 + (mover & 1), thrown);
      uint16_t* soon = table + (mover + 8) % count * count + first;
      __builtin_prefetch(soon, 1), __builtin_prefetch(soon + LANES - 1, 1);

      for (int i = 0; i < rivals; i++) {
        size_t rival = first + i;
        if (stations[mover] & stations[rival]) continue;
        change = std::max(change, abs(table[mover * count + rival] - thrown[0][i]));
        table[mover * count + rival] = thrown[0][i];
        for (int hand = 0; slot[rival] >= 0 && hand < KEPT_HANDS; hand++)
          throwing_at(mover, rival)[hand] = thrown[hand][i];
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
      stations[side] = SIDES[side].stations;
      if (std::ranges::count(SIDES[side].horses, WAITING)) slot[side] = slots++;
      for (int result = FIRST_RESULT; result <= MO; result++) {
        auto& moves = SIDES[side].moves[result];
        for (int k = 0; k < HORSES; k++) next[side][result][k] = moves.empty() ? count : moves[k % moves.size()].side;
      }
    }
    throwing = allocate<uint16_t>(slots * count * KEPT_HANDS);
    guess();
  }

  // Threads read one another's newest values, so two runs may differ in the last bits.
  int sweep() {
    int change = 0;
#pragma omp parallel reduction(max : change)
    {
      Lanes* spending = allocate<Lanes>((count + 1) * OPEN_HANDS);
#pragma omp for schedule(dynamic)
      for (size_t first = 1; first < count; first += LANES) change = std::max(change, pass(first, spending));
      munmap(spending, (count + 1) * OPEN_HANDS * sizeof(Lanes));
    }
    return change;
  }
};
