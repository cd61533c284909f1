// Shows what the trainer makes of a state, for test_sage_trainer.py to compare with Python.
// After the rules' table, each line in is a state. Each line out is its rows; then where its falls or
// choices lead.
#include <iostream>
#include "../../../tools/train/inputs.h"

void show(State state, const Rules& rules) {
  if (state.mover().won()) return void(std::cout << "-1,");
  if (!state.owed && !state.held()) state.end_turn(rules);
  std::cout << +state.turn << " " << +state.owed;
  for (int count : state.hand) std::cout << " " << count;
  for (int s = 0; s < rules.sides; s++) {
    for (int spot : state.sides[s].at) std::cout << " " << spot;
    std::cout << " " << +state.sides[s].turns << " " << state.sides[s].holdings;
  }
  std::cout << ",";
}

int main() {
  static Encoder encoder(std::cin);
  const Rules& given = encoder.rules;
  for (int turn; std::cin >> turn;) {
    State state(given);
    state.turn = turn, state.owed = read(std::cin);
    for (auto& count : state.hand) count = read(std::cin);
    for (int s = 0; s < given.sides; s++) {
      for (auto& spot : state.sides[s].at) spot = read(std::cin);
      state.sides[s].turns = read(std::cin), state.sides[s].holdings = read(std::cin);
    }

    Inputs inputs;
    encoder.look(state, inputs);
    for (int i = 0; i < inputs.count; i++) std::cout << inputs.rows[i] << " ";
    std::cout << ";";
    for (int result = MARKED; state.owed && result < RESULTS; result++) {
      State next = state;
      next.receive(result);
      if (encoder.rules.odds[result] > 0) show(next, encoder.rules);
    }
    if (!state.owed) state.choices(encoder.rules, [&](const State& next) { show(next, encoder.rules); });
    std::cout << "\n";
  }
}
