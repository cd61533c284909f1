// The players whose games the graded positions are taken from.
#pragma once
#include <functional>
#include <random>
#include "turn.h"

enum Player { RANDOM, GREEDY, CAREFUL, PERFECT };

// The steps that a side still needs. A horse on another's back counts `carried` of its own.
inline double steps_left(int side, double carried) {
  const Places& places = SIDES[side].places;
  double steps = 0;
  for (int k = 0; k < HORSES; k++) {
    bool rides = k && places[k] == places[k - 1] && places[k] < STATIONS;
    steps += steps_home(places[k]) * (rides ? carried : 1);
  }
  return steps;
}

constexpr double CARRIED = .15, THROW_STEPS = 3;

// The steps that `hunter` can expect to take from `prey` with one throw.
inline double threat(int hunter, int prey) {
  double expected = 0;
  for (int result = DO; result <= MO; result++) {
    double most = 0;
    for (const Move& move : SIDES[hunter].moves[result])
      if (SIDES[prey].caught_by(move)) {
        double caught = steps_left(SIDES[prey].caught[move.to], CARRIED);
        most = std::max(most, THROW_STEPS + caught - steps_left(prey, CARRIED));
      }
    expected += SIXTEENTHS[result] * most / 16;
  }
  return expected;
}

struct Games {
  Judge& judge;
  std::mt19937_64 dice;

  double liking(Player player, const Position& now, const Choice& choice) {
    if (player == RANDOM) return dice() % 1000;
    if (player == PERFECT) return judge.choosing(now, choice);
    auto [mover, rival, hand] = now.after(choice);
    bool catches = now.catches(choice);
    if (player == GREEDY) return steps_left(rival, 1) - steps_left(mover, 1) + 100 * catches;
    return steps_left(rival, CARRIED) - steps_left(mover, CARRIED) - choice.result + THROW_STEPS * catches -
           threat(rival, mover) + .5 * threat(mover, rival);
  }

  // Plays a game, and returns the winner's seat. `slips` moves in a thousand are made at random.
  int play(std::array<Player, 2> players, unsigned slips, const std::function<void(const Position&)>& watch) {
    Position now = {SIDES.starting(), SIDES.starting(), {}};
    for (int seat = 0;; seat ^= 1, std::swap(now.mover, now.rival)) {
      judge.forget();
      for (bool owed = true; owed || now.hand.size();) {
        while (owed) {
          int flats = __builtin_popcount(dice() & 15), result = flats ? flats : MO;
          now.hand = now.hand.with(result), owed = throws_again(result);
        }
        Player player = dice() % 1000 < slips ? RANDOM : players[seat];
        Choice best = {};
        double most = -1e9;
        for (const Choice& choice : now.choices())
          if (double liked = liking(player, now, choice); liked > most) most = liked, best = choice;
        watch(now);
        owed = now.catches(best), now = now.after(best);
        if (now.mover == Sides::FINISHED) return seat;
      }
    }
  }
};
