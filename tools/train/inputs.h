// What the network sees of a state whose mover is about to throw with an empty hand: a list of
// rows of its first layer. yut/ai/sage/inputs.py is the same thing in Python.
#pragma once
#include "game.h"

// The ways in which one side bears on a station: each result, then two results in a row.
enum Way { TWO_SHORT = MO + 1, AFTER_YUT, AFTER_MO, WAYS };

// A network for more than two sides has too many rows to give each way its own.
constexpr int GROUPS = ROLES == 2 ? WAYS : 3;
constexpr int group(int way) { return ROLES == 2 ? way : way > MO ? 2 : way >= DO && way <= GEOL; }

// A horse approaches a square by a result that stops on it, or else by having it further on.
constexpr int SQUARES = 4, APPROACHES = MO + 2;
constexpr int LOADS = 3;  // waiting, a lone horse, a stack

// STATIONS are those of the network's own board, which the game's are seen as.
// The rows of one role. The mover has role 0, the next to play role 1, and so on.
constexpr int STACK_ROWS = 0;                                   // place, horses there
constexpr int WESTWARD_ROWS = STACK_ROWS + (STATIONS + 2) * HORSES;  // step
constexpr int HOLDING_ROWS = WESTWARD_ROWS + 5;                 // holding
constexpr int TURN_ROWS = HOLDING_ROWS + HOLDINGS;              // turns begun
constexpr int WAY_ROWS = TURN_ROWS + LAST_DRAFT;                // role that bears on it, way
constexpr int WHERE_ROWS = WAY_ROWS + ROLES * WAYS;             // group, station at risk
constexpr int STAKE_ROWS = WHERE_ROWS + GROUPS * STATIONS;      // group, horses at risk
constexpr int SQUARE_ROWS = STAKE_ROWS + GROUPS * HORSES;       // square, approach, load
constexpr int ROLE_ROWS = SQUARE_ROWS + SQUARES * APPROACHES * LOADS;
// The rows before the roles': the house rules, then each square's station.
constexpr int RULE_ROWS = FLAGS + SQUARES * STATIONS, ROWS = RULE_ROWS + ROLES * ROLE_ROWS;

struct Inputs {
  static constexpr int MOST = ROLES == 2 ? 126 : 254;
  uint16_t count = 0, sides = 0, rows[MOST];
  void add(int row) { if (count < MOST) rows[count++] = row; }
};

// A rule set, with the tables that make looking at its states quick.
struct Encoder {
  typedef uint16_t Bearing __attribute__((vector_size(2 * WAITING)));  // by station, a bit for each way
  Rules rules;
  Bearing bearing[SPOTS][2] = {};  // without and with an extra step
  int seen_at[SPOTS], westward[SPOTS];
  std::vector<int> approaches[SPOTS];
  Inputs house;

  explicit Encoder(std::istream& in) : rules(in) {
    for (int left = read(in); left--;) house.add(read(in));
    for (int spot : rules.spots) {
      in >> seen_at[spot] >> westward[spot];
      for (int left = read(in); left--;) approaches[spot].push_back(read(in));
      for (Bearing& each : bearing[spot])
        for (int left = read(in); left--;) {
          int place = read(in);
          each[place] = read(in);
        }
    }
  }

  void look(const State& state, Inputs& in) const {
    struct Stack { int place, count; } stacks[ROLES][HORSES];
    int stack_count[ROLES] = {};
    Bearing bears[ROLES];
    const Side* sides[ROLES];
    in.count = 0, in.sides = rules.sides;
    for (int i = 0; i < house.count; i++) in.add(house.rows[i]);

    for (int role = 0, s = state.turn; role < rules.sides; role++, s = s + 1 == rules.sides ? 0 : s + 1) {
      const Side& side = *(sides[role] = &state.sides[s]);
      int base = RULE_ROWS + role * ROLE_ROWS;
      bears[role] = Bearing{};
      for (int k = 0, count; k < HORSES; k += count) {
        for (count = 1; k + count < HORSES && side.at[k + count] == side.at[k];) count++;
        int spot = side.at[k] & (DASH - 1), place = rules.station(spot);
        bool extra = spot == WAITING ? side.has(HEAD_START)
                                 : side.at[k] >= DASH || (count > 1 && side.has(WALK_TOGETHER));
        in.add(base + STACK_ROWS + seen_at[spot] * HORSES + count - 1);
        if (westward[spot] >= 0) in.add(base + WESTWARD_ROWS + westward[spot]);
        for (int approach : approaches[spot])
          in.add(base + SQUARE_ROWS + approach * LOADS + (spot == WAITING ? 0 : std::min(count, 2)));
        if (place < WAITING) stacks[role][stack_count[role]++] = {place, count};
        bears[role] |= bearing[spot][extra];
      }
      uint32_t holdings = side.holdings | (role == 0 && state.owed > 1) << EXTRA_THROW;
      for (; holdings; holdings &= holdings - 1) in.add(base + HOLDING_ROWS + __builtin_ctz(holdings));
      if (side.turns) in.add(base + TURN_ROWS + side.turns - 1);
    }

    for (int role = 0; role < rules.sides; role++)
      for (int i = 0; i < stack_count[role]; i++) {
        auto [place, count] = stacks[role][i];
        int base = RULE_ROWS + role * ROLE_ROWS;
        bool safe = sides[role]->has(TRUCE) || (count >= 3 && sides[role]->has(IRON_STACK));
        for (int other = 0; other < rules.sides; other++) {
          if (other != role && safe) continue;
          for (int ways = bears[other][place]; ways; ways &= ways - 1) {
            int way = __builtin_ctz(ways);
            if (other == role && way > MO) break;
            in.add(base + WAY_ROWS + other * WAYS + way);
            if (other == role) continue;
            in.add(base + WHERE_ROWS + group(way) * STATIONS + seen_at[place]);
            in.add(base + STAKE_ROWS + group(way) * HORSES + count - 1);
          }
        }
      }
  }
};
