// The players whose games the graded positions are taken from.
#pragma once
#include <functional>
#include <random>
#include "turn.h"

enum Player { RANDOM, GREEDY, CAREFUL, PERFECT };

// The steps that a side still needs. A horse on another's back counts `carried` of its own.
inline double steps_left(int side, double carried) {
  double steps = 0;
  for (int k = 0; k < HORSES; k++) steps += steps_home(SIDES[side].horses[k]) * (SIDES[side].rides(k) ? carried : 1);
  return steps;
}

constexpr double CARRIED = .15, THROW_STEPS = 3;

// The steps that `hunter` can expect to take from `prey` with one throw.
inline double threat(int hunter, int prey) {
  double expected = 0;
  for (int result = FIRST_RESULT; result <= MO; result++) {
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
      judge.forget(), now.hand = {};
      for (bool owed = true;;) {
        while (owed) {
          int flat = dice() & 15, result = !flat ? int(MO) : BACK_DO && flat == 1 ? BACK : __builtin_popcount(flat);
          now.hand = now.hand.with(result), owed = throws_again(result);
        }
        if (!now.can_move()) break;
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
