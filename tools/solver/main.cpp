// The solver's commands. `python3 -m tools.solver` builds and runs it; see docs/code/training.md.
#include <fcntl.h>
#include <unistd.h>
#include <iostream>
#include "notation.h"
#include "players.h"
#include "solve.h"

constexpr int MOST_SWEEPS = 60, GRADING_HAND = 4;
const size_t TABLE_BYTES = 2 * SIDES.count() * SIDES.count();

[[noreturn]] void fail(const std::string& why) {
  std::cerr << why << "\n";
  exit(1);
}

void solve(const std::string& path) {
  // Opened first, so that a bad path does not cost the whole solve.
  FILE* file = fopen(path.c_str(), "wb");
  if (!file) fail("Cannot write " + path);
  Solver solver;
  for (int sweep = 1, change = CERTAIN; sweep <= MOST_SWEEPS && change > SETTLED; sweep++) {
    change = solver.sweep();
    double first = Judge(solver.table, 0).at_start(SIDES.starting(), SIDES.starting());
    fprintf(stderr, "sweep %d: largest change %.5f, first player wins %.5f\n", sweep, change / 65535., first);
  }
  if (fwrite(solver.table, TABLE_BYTES, 1, file) != 1 || fclose(file)) fail("Cannot write " + path);
}

const uint16_t* open_table(const std::string& path) {
  int file = open(path.c_str(), O_RDONLY);
  if (file < 0 || lseek(file, 0, SEEK_END) != off_t(TABLE_BYTES))
    fail(path + " is not a table for " + std::to_string(HORSES) + " horses " + (BACK_DO ? "with" : "without") +
         " back-do on this board. Run solve first.");
  void* table = mmap(0, TABLE_BYTES, PROT_READ, MAP_SHARED, file, 0);
  if (table == MAP_FAILED) fail("Cannot read " + path);
  return (const uint16_t*)table;
}

void print_graded(Judge& judge, const Position& position) {
  printf("{\"position\": \"%s\", \"moves\": {", text(position).c_str());
  if (!position.hand.length()) printf("\"throw\": %.5f", judge.at_start(position.mover, position.rival));
  const char* comma = "";
  for (const Choice& choice : position.choices())
    printf("%s\"%s\": %.4f", comma, text(choice).c_str(), judge.choosing(position, choice)), comma = ", ";
  puts("}}"), fflush(stdout);
}

void grade(Judge judge) {
  for (std::string line; getline(std::cin, line); judge.forget()) {
    auto position = read_position(line);
    if (!position) fail("Not a position of this game: " + line);
    print_graded(judge, *position);
  }
}

// One in ten of the real choices, in games between players who slip one time in twenty.
void positions(Judge judge, int count, int seed) {
  constexpr Player MIX[] = {PERFECT, PERFECT, CAREFUL, GREEDY};
  Games games{judge, std::mt19937_64(seed)};
  while (count > 0) {
    Player second = MIX[games.dice() % 4], first = MIX[games.dice() % 4];
    games.play({first, second}, 50, [&](const Position& now) {
      if (now.choices().size() > 1 && games.dice() % 10 == 0 && count-- > 0) print_graded(judge, now);
    });
  }
}

void starts(const Judge& judge) {
  for (int mover = 1; mover <= SIDES.starting(); mover++)
    for (int rival = 1; rival <= SIDES.starting(); rival++)
      if (!(SIDES[mover].stations & SIDES[rival].stations))
        printf("%s %.5f\n", text(Position{mover, rival, {}}).c_str(), judge.at_start(mover, rival));
}

void match(Judge judge, int count) {
  Games games{judge, std::mt19937_64(1)};
  for (auto [rival, name] : {std::pair{CAREFUL, "careful"}, {GREEDY, "greedy"}, {RANDOM, "random"}}) {
    int wins = 0;
    for (int game = 0; game < count; game++) {
      std::array players = {rival, rival};
      players[game % 2] = PERFECT;
      wins += games.play(players, 0, [](auto&) {}) == game % 2;
    }
    printf("perfect play beats %s %.1f%%\n", name, 100. * wins / count);
  }
}

int main(int argc, char** argv) {
  std::string command = argc > 2 ? argv[2] : "";
  if (command == "solve") solve(argv[1]);
  else if (command == "grade") grade({open_table(argv[1]), GRADING_HAND});
  else if (command == "starts") starts({open_table(argv[1]), GRADING_HAND});
  else if (command == "positions" && argc == 5) positions({open_table(argv[1]), GRADING_HAND}, atoi(argv[3]), atoi(argv[4]));
  else if (command == "match" && argc == 4) match({open_table(argv[1]), LONGEST_HAND}, atoi(argv[3]));
  else fail("Commands: solve | grade < POSITIONS | starts | positions COUNT SEED | match GAMES");
}
