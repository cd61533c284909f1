// Every way to place one side's HORSES horses, and their moves.
#pragma once
#include <array>
#include <cstdint>
#include <map>
#include <vector>
#include "board.h"

using Horses = std::array<uint8_t, HORSES>;  // their spots, sorted

struct Move {
  int from, to;  // places
  int side;      // the number of the side afterwards
};

struct Side {
  Horses horses;
  Stations stations = 0;               // a bit for each that it stands on
  std::vector<Move> moves[MO + 1];     // by result
  std::array<int, STATIONS> caught{};  // the side after its stack on a station is caught

  bool caught_by(const Move& move) const { return move.to < STATIONS && stations >> move.to & 1; }
  // Whether its k-th horse is on the back of the one before.
  bool rides(int k) const { return k && horses[k] == horses[k - 1] && place_of(horses[k]) < STATIONS; }
};

// Sides by number. The first is all home, and the last all waiting.
class Sides {
  std::vector<Side> all;
  std::map<Horses, int> numbers;
  size_t total = 0;

  // Falls with every move forward. Sweeps in that order settle sooner.
  static int height(int spot) {
    static int known[SPOTS];
    if (!known[spot])
      for (int result = DO; result <= MO; result++)
        for (Stop stop : stops(spot, result)) known[spot] = std::max(known[spot], result + height(stop.spot));
    return known[spot];
  }
  static int total_height(const Side& side) {
    int sum = 0;
    for (int spot : side.horses) sum += height(spot);
    return sum;
  }

  void enumerate(Horses horses, int k, int lowest) {
    if (k == HORSES) return all.emplace_back().horses = horses, void();
    for (int spot : BOARD.spots) {
      // Horses on one station share a trail.
      auto differs = [&](int other) { return other != spot && place_of(other) == place_of(spot); };
      if (spot >= lowest && std::none_of(horses.begin(), horses.begin() + k, differs))
        horses[k] = spot, enumerate(horses, k + 1, spot);
    }
  }

  // The side after the stack of its k-th horse goes to `to`. A waiting horse goes alone.
  int moved(Horses horses, int k, int to) const {
    int from = horses[k];
    horses[k] = to;
    for (uint8_t& spot : horses)
      if ((spot == from && from != WAITING) || place_of(spot) == place_of(to)) spot = to;
    return number(horses);
  }

 public:
  static constexpr int FINISHED = 0;

  Sides() {
    enumerate({}, 0, 0);
    std::ranges::stable_sort(all, {}, total_height);
    for (const Side& side : all) numbers[side.horses] = total++;
    for (Side& side : all)
      for (int k = 0; k < HORSES; k++) {
        int spot = side.horses[k], at = place_of(spot);
        if (at == HOME || (k && side.horses[k - 1] == spot)) continue;
        if (at < STATIONS) side.stations |= Stations{1} << at, side.caught[at] = moved(side.horses, k, WAITING);
        for (int result = FIRST_RESULT; result <= MO; result++)
          for (Stop stop : stops(spot, result))
            side.moves[result].push_back({at, place_of(stop.spot), moved(side.horses, k, stop.spot)});
      }
  }

  // FINISHED too for horses that no side can have.
  int number(Horses horses) const {
    std::ranges::sort(horses);
    auto found = numbers.find(horses);
    return found == numbers.end() ? FINISHED : found->second;
  }
  const Side& operator[](size_t number) const { return all[number]; }
  size_t count() const { return total; }
  int starting() const { return total - 1; }
};

inline const Sides SIDES;
