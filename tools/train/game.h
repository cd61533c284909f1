// A turn of the four board games, small and fast enough to learn from. Where a horse can go comes
// from the engine's route table.
#pragma once
#include <algorithm>
#include <array>
#include <cstring>
#include "../routes.h"

constexpr int HORSES = 5;
constexpr int DASH = SPOTS;  // added to the spot of a horse whose next move has an extra step

// What a side holds besides horses: one bit each. An augment's bit goes when it is used up.
enum Holding {
  HEAD_START, TWIN_ENTRY, DO_ECHO, NO_BACKING, WALK_TOGETHER, MO_BONUS,
  SOFT_MAT, PAYBACK_THROW, PIGGYBACK_DASH, SECOND_LOOK, CORNER_CHEER, DOUBLE_HUNT,
  LOW_THRESHOLD, ONE_GUST, FINISH_CHEER, IRON_STACK, COMEBACK_WIND, YUT_LEAP,
  SECOND_LOOK_AGAIN, FINISH_CHEER_AGAIN, CUSHION, CUSHION_AGAIN,
  CAUGHT_ONCE, TRUCE_SPENT, TRUCE_COMING, TRUCE, EXTRA_THROW, DRAFT_DUE, HOLDINGS
};
constexpr int LAST_DRAFT = 12;

struct Rules : Routes {
  int sides, horses;
  int most_riders;  // how many of a stack may move, or 0 for all together
  bool augments, catch_throws, catch_throws_after_yut;
  uint64_t corners;  // a bit for each

  explicit Rules(std::istream& in) : Routes(in) {
    in >> sides >> horses >> most_riders >> augments >> catch_throws >> catch_throws_after_yut >> corners;
  }
  int station(int spot) const { return place[spot & (DASH - 1)]; }
};

struct Side {
  uint8_t at[HORSES];  // sorted; a game of fewer horses starts with the rest at home
  uint8_t turns, padding[2];
  uint32_t holdings;

  bool has(int holding) const { return holdings >> holding & 1; }
  void give(int holding) { holdings |= 1u << holding; }
  bool spend(int holding) {
    bool had = has(holding);
    holdings &= ~(1u << holding);
    return had;
  }
  int on(const Rules& rules, int place) const {
    int n = 0;
    for (int spot : at) n += rules.station(spot) == place;
    return n;
  }
  int waiting() const { return std::ranges::count(at, WAITING); }
  int home() const { return std::ranges::count(at, HOME); }
  bool won() const { return at[0] == HOME && at[HORSES - 1] == HOME; }
  void sort() {
    static constexpr uint8_t pairs[][2] = {{0, 1}, {3, 4}, {2, 4}, {2, 3}, {0, 3},
                                           {0, 2}, {1, 4}, {1, 3}, {1, 2}};
    for (auto [i, j] : pairs) {
      uint8_t low = std::min(at[i], at[j]), high = std::max(at[i], at[j]);
      at[i] = low, at[j] = high;
    }
  }
};

struct State {
  Side sides[ROLES];
  uint8_t hand[6], owed, turn;

  explicit State(const Rules& rules) {
    memset(this, 0, sizeof *this);
    for (int s = 0; s < rules.sides; s++) {
      for (int k = 0; k < HORSES; k++) sides[s].at[k] = k < rules.horses ? WAITING : HOME;
      if (rules.augments) sides[s].give(CUSHION);
    }
    begin_turn(rules);
  }
  Side& mover() { return sides[turn]; }
  const Side& mover() const { return sides[turn]; }
  int held() const { return hand[0] + hand[1] + hand[2] + hand[3] + hand[4] + hand[5]; }

  void begin_turn(const Rules& rules) {
    Side& me = mover();
    owed = 1 + me.spend(EXTRA_THROW);
    if (!rules.augments || me.turns == LAST_DRAFT) return;
    me.turns++;
    if (me.turns == 1 || me.turns == 6 || me.turns == LAST_DRAFT) me.give(DRAFT_DUE);
  }
  void end_turn(const Rules& rules) {
    memset(hand, 0, sizeof hand);
    turn = turn + 1 == rules.sides ? 0 : turn + 1;
    mover().spend(TRUCE);
    if (mover().spend(TRUCE_COMING)) mover().give(TRUCE);
    begin_turn(rules);
  }
  // Takes one of the six augments of the draft that is due.
  void pick(int which) {
    Side& me = mover();
    int augment = me.turns / 6 * 6 + which;
    me.spend(DRAFT_DUE);
    me.give(augment != SOFT_MAT ? augment : me.has(CUSHION) ? CUSHION_AGAIN : CUSHION);
    if (augment == SECOND_LOOK) me.give(SECOND_LOOK_AGAIN);
    if (augment == FINISH_CHEER) me.give(FINISH_CHEER_AGAIN);
  }
  void receive(int result) {
    Side& me = mover();
    owed--;
    if (result == NAK) return;
    if (me.holdings) {
      bool wind = me.has(COMEBACK_WIND) && me.home() < sides[!turn].home();
      if (result == MARKED && (wind || me.has(NO_BACKING))) result = DO;
      else if (result == DO && wind) result = GAE;
      if (result == DO) owed += me.spend(DO_ECHO);
      if (result == MO) hand[DO] += me.spend(MO_BONUS);
    }
    hand[result]++;
    owed += result >= YUT;
  }

  // Calls visit(next state) for every choice. The turn has not ended in any of them.
  template <class Visit> void choices(const Rules& rules, Visit visit) const {
    const Side& me = mover();
    bool moved = false;
    for (int result = MARKED; result <= MO; result++) {
      if (!hand[result]) continue;
      for (int k = 0, stack; k < HORSES; k += stack) {
        for (stack = 1; k + stack < HORSES && me.at[k + stack] == me.at[k];) stack++;
        int spot = me.at[k] & (DASH - 1), least = stack, most = stack, extra = 0;
        // 서울 and 부산 must enter a horse if one waits. A back-do may only on an empty board.
        if (result == MARKED && (rules.flies ? spot != WAITING && me.waiting() : spot == WAITING && stack + me.home() < HORSES))
          continue;
        if (spot == WAITING) least = 1, most = 1 + (stack > 1 && me.has(TWIN_ENTRY));
        else if (rules.most_riders) least = 1, most = std::min(stack, rules.most_riders);
        if (me.holdings && result != MARKED)
          extra = (result == YUT && me.has(YUT_LEAP)) + (me.at[k] >= DASH) +
                  (spot == WAITING ? me.has(HEAD_START) : stack > 1 && me.has(WALK_TOGETHER));
        for (Stop stop : rules.stops[spot][extra][result])
          for (int count = least; count <= most; count++) {
            State next = *this;
            if (next.move(rules, result, k, count, stop)) moved = true, visit(next);
          }
      }
      if (result <= DO && me.has(SECOND_LOOK)) {
        State next = *this;
        next.hand[result]--, next.owed++;
        if (!next.mover().spend(SECOND_LOOK_AGAIN)) next.mover().spend(SECOND_LOOK);
        visit(next);
      }
      if ((result == DO || result == GAE) && me.has(ONE_GUST)) {
        State next = *this;
        next.hand[result]--, next.hand[GEOL]++, next.mover().spend(ONE_GUST);
        visit(next);
      }
    }
    if (!moved) {
      State next = *this;
      memset(next.hand, 0, sizeof hand);
      visit(next);
    }
  }

 private:
  // Moves `count` horses from the k-th on. False if the rival is protected where they land.
  bool move(const Rules& rules, int result, int k, int count, Stop stop) {
    Side& me = mover();
    int to = stop.spot;
    if (result != MARKED && rules.station(to) == START && me.has(LOW_THRESHOLD)) to = HOME;
    if (me.at[k] == WAITING && count == 2) me.spend(TWIN_ENTRY);
    owed += stop.throws;
    int place = rules.station(to);
    hand[result]--;
    if (place < WAITING) {
      for (int s = 0; s < rules.sides; s++) {
        int caught = s == turn ? 0 : sides[s].on(rules, place);
        if (!caught) continue;
        if (sides[s].has(TRUCE) || (caught >= 3 && sides[s].has(IRON_STACK))) return false;
        for (auto& spot : sides[s].at) if (rules.station(spot) == place) spot = WAITING;
        if (rules.catch_throws && (result < YUT || rules.catch_throws_after_yut))
          owed += 1 + me.spend(DOUBLE_HUNT);
        bool first_taken = place == FIRST || me.on(rules, FIRST) > (rules.station(me.at[k]) == FIRST ? count : 0);
        if (rules.augments) console(rules, sides[s], caught, first_taken);
        sides[s].sort();
      }
      if (result == MARKED) to |= me.at[k] & DASH;
      if (me.has(PIGGYBACK_DASH) && me.on(rules, place)) to |= DASH;
      for (auto& spot : me.at) if (rules.station(spot) == place) spot = to;
      if (rules.corners >> place & 1) owed += me.spend(CORNER_CHEER);
    }
    if (to == HOME) owed += me.spend(FINISH_CHEER_AGAIN) || me.spend(FINISH_CHEER);
    std::fill_n(me.at + k, count, to);
    if (stop.foals && me.waiting()) *std::find(me.at, me.at + HORSES, WAITING) = to;
    me.sort();
    return true;
  }
  // The cushion, the truce and Payback Throw, for a side that has just been caught.
  static void console(const Rules& rules, Side& side, int caught, bool first_taken) {
    if ((side.spend(CUSHION_AGAIN) || side.spend(CUSHION)) && !first_taken) {
      int spot = FIRST;
      for (int other : side.at) if (rules.station(other) == FIRST) spot = other;
      *std::find(side.at, side.at + HORSES, WAITING) = spot;
    }
    if (side.spend(PAYBACK_THROW)) side.give(EXTRA_THROW);
    if (side.has(TRUCE_SPENT)) return;
    if (side.spend(CAUGHT_ONCE) || caught > 1) side.give(TRUCE_SPENT), side.give(TRUCE_COMING);
    else side.give(CAUGHT_ONCE);
  }
};
