// Shows what the trainer makes of a state, for test_sage_trainer.py to compare with Python.
// Each line in is the rules and a state. Each line out is its rows; then where its falls or
// choices lead.
#include <iostream>
#include "../../tools/train/inputs.h"

int number() {
  int n = 0;
  std::cin >> n;
  return n;
}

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
  static Encoder encoder;
  for (Rules given; std::cin >> given.sides;) {
    given.back_from_one = number(), given.finish = Finish(number()), given.most_riders = number();
    given.back_from_zero = number(), given.back_enters = number();
    for (int& square : given.squares) square = number();
    for (bool* flag : {&given.back_do, &given.stop_on_0, &given.optional, &given.east, &given.catch_throws,
                       &given.catch_throws_after_yut, &given.wooden, &given.nak, &given.augments})
      *flag = number();
    encoder.prepare(given);
    State state(given);
    state.turn = number(), state.owed = number();
    for (auto& count : state.hand) count = number();
    for (int s = 0; s < given.sides; s++) {
      for (auto& spot : state.sides[s].at) spot = number();
      state.sides[s].turns = number(), state.sides[s].holdings = number();
    }

    Inputs inputs;
    encoder.look(state, inputs);
    for (int i = 0; i < inputs.count; i++) std::cout << inputs.rows[i] << " ";
    std::cout << ";";
    for (int result = BACK; state.owed && result < RESULTS; result++) {
      State next = state;
      next.receive(result);
      if (encoder.rules.odds[result] > 0) show(next, encoder.rules);
    }
    if (!state.owed) state.choices(encoder.rules, [&](const State& next) { show(next, encoder.rules); });
    std::cout << "\n";
  }
}
