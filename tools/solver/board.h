// Where one horse can stand, and where each result takes it: the engine's table, in the file ROUTES.
#pragma once
#include <algorithm>
#include <fstream>
#include <type_traits>
#include "../routes.h"

constexpr int BACK = MARKED, FIRST_RESULT = BACK_DO ? BACK : DO;
constexpr int SIXTEENTHS[MO + 1] = {BACK_DO, 4 - BACK_DO, 6, 4, 1, 1};  // the chance of each
constexpr bool throws_again(int result) { return result > GEOL; }

// A bit for each station.
using Stations = std::conditional_t<STATIONS <= 32, uint32_t, uint64_t>;

inline const Routes BOARD = [] {
  std::ifstream file(ROUTES);
  return Routes(file);
}();

inline int place_of(int spot) { return BOARD.place[spot]; }
inline int steps_home(int spot) { return BOARD.steps_home[spot]; }
inline const Stops& stops(int spot, int result) { return BOARD.stops[spot][0][result]; }
