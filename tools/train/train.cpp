// Learns one of Sage's networks by self-play. `python3 -m tools.train` builds and runs it.
//   train NETWORK TURNS RATE SEED OUT [START] < DEALS
// Each turn played gives one lesson: the mean, over the first throw, of the best that a search of
// the whole turn finds. It reads no solved table and no graded position.
#include <cstdio>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include "network.h"

constexpr int TABLES = 64;  // games played side by side, so that a batch is not all one game
constexpr int BATCH = 512, FRESH = 128, REMEMBERED = 1 << 16;
constexpr int LONGEST_HAND = 3;  // a throw owed to a hand this long waits until the hand is spent

static std::mt19937_64 dice;
static Network network;
static float uniform() { return (dice() >> 40) / float(1 << 24); }
template <class T> T one_of(std::initializer_list<T> all) { return all.begin()[dice() % all.size()]; }

// The rules to learn from, each as often as it is to be played.
static std::vector<std::shared_ptr<Encoder>> deals;

// One game in progress, and the search of its present turn. Chances here are by side, not role.
class Table {
  struct Known { uint64_t key; Chances chances; };
  static inline Known known[1 << 11];
  static inline uint64_t era;  // changes with every turn, to forget what is known

  const Encoder& encoder;
  const Rules& rules = encoder.rules;
  State state{rules};
  float slips[ROLES];  // how often each side plays at random
  int turns_left = 600;

  int throw_sticks() const {
    float left = uniform();
    for (int result = MARKED; result < RESULTS; result++)
      if ((left -= rules.odds[result]) < 0) return result;
    return GAE;
  }
  State thrown_out(State s) const {
    while (s.owed && s.held() < LONGEST_HAND) s.receive(throw_sticks());
    return s;
  }

  Chances guess(const State& s) const {
    Inputs in;
    encoder.look(s, in);
    Chances by_role = network.forward(in), by_side = {};
    for (int role = 0; role < rules.sides; role++) by_side[(s.turn + role) % rules.sides] = by_role[role];
    return by_side;
  }
  // Exact over the next throw. Any throws that it earns are sampled.
  Chances expect(const State& s) const {
    Chances mean = {};
    for (int result = MARKED; result < RESULTS; result++) {
      if (rules.odds[result] == 0) continue;
      State next = s;
      next.receive(result);
      if (!s.held()) next = thrown_out(next);
      Chances got = value(next, s.held() || next.held() == LONGEST_HAND);
      for (int i = 0; i < ROLES; i++) mean[i] += rules.odds[result] * got[i];
    }
    return mean;
  }
  // A `hurried` search spends the hand first, and leaves the throws it earns to the network.
  Chances value(State s, bool hurried) const {
    Chances best = {};
    if (s.mover().won()) return best[s.turn] = 1, best;
    if (!s.owed && !s.held()) s.end_turn(rules);
    uint64_t words[sizeof s / 8], key = era + hurried;
    memcpy(words, &s, sizeof words);
    for (uint64_t word : words) key = (key ^ word) * 0x9E3779B97F4A7C15, key ^= key >> 29;
    Known& entry = known[key % std::size(known)];
    if (entry.key == key) return entry.chances;
    if (!s.held()) best = guess(s);
    else if (s.owed && !hurried && s.held() == 1) best = expect(s);
    else {
      best[s.turn] = -1;
      s.choices(rules, [&](const State& next) {
        Chances got = value(next, hurried || s.owed);
        if (got[s.turn] > best[s.turn]) best = got;
      });
    }
    entry = {key, best};
    return best;
  }

  // The best of three augments dealt from six is the best of all half the time, and so on.
  Chances draft() {
    std::array<Chances, 6> all;
    std::array<int, 6> order = {0, 1, 2, 3, 4, 5};
    for (int which : order) {
      State next = state;
      next.pick(which);
      all[which] = guess(next);
    }
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return all[a][state.turn] > all[b][state.turn]; });
    Chances mean = {};
    constexpr float SHARE[] = {.5f, .3f, .15f, .05f};
    for (int rank = 0; rank < 4; rank++)
      for (int i = 0; i < ROLES; i++) mean[i] += SHARE[rank] * all[order[rank]][i];
    state.pick(dice() % 6);
    return mean;
  }
  // Plays on until someone is about to throw with an empty hand.
  void play() {
    do {
      State now = thrown_out(state);
      bool slip = uniform() < slips[now.turn];
      float best = -1;
      now.choices(rules, [&](const State& next) {
        float score = slip ? uniform() : value(next, now.owed || now.held() == LONGEST_HAND)[now.turn];
        if (score > best) best = score, state = next;
      });
    } while (state.held() && !state.mover().won());
    if (state.mover().won()) turns_left = 0;
    else if (!state.owed) state.end_turn(rules);
  }

 public:
  struct Lesson { Inputs inputs; Chances target; };

  Table() : encoder(*deals[dice() % deals.size()]) {
    for (float& slip : slips) slip = one_of({.04f, .08f, .15f, .35f});
  }
  bool over() const { return turns_left <= 0; }

  void teach(Lesson& lesson) {
    turns_left--;
    era = dice();
    state.owed += dice() % 64 == 0;  // or a second throw owed would be too rare to learn
    encoder.look(state, lesson.inputs);
    int turn = state.turn;
    bool drafting = state.mover().has(DRAFT_DUE);
    Chances by_side = drafting ? draft() : expect(state);
    for (int role = 0; role < rules.sides; role++) lesson.target[role] = by_side[(turn + role) % rules.sides];
    if (!drafting) play();
  }
};

void load(const char* path) {
  FILE* file = fopen(path, "rb");
  if (!file || fread(&network.weights, sizeof(Weights), 1, file) != 1 || fclose(file)) perror(path), exit(1);
}

void save(const char* path) {
  FILE* file = fopen(path, "wb");
  if (!file || fwrite(&network.weights, sizeof(Weights), 1, file) != 1 || fclose(file)) perror(path), exit(1);
}

int main(int argc, char** argv) {
  if (argc < 6) return fputs("usage: train NETWORK TURNS RATE SEED OUT [START] < DEALS\n", stderr), 2;
  std::string name = argv[1];
  long batches = std::max(1L, atol(argv[2]) / FRESH), taught = 0;
  float rate = atof(argv[3]);
  dice.seed(atol(argv[4]));
  if (argc > 6) load(argv[6]);
  else network.randomise(dice);

  std::ios::sync_with_stdio(false);
  for (int times; std::cin >> times;) deals.insert(deals.end(), times, std::make_shared<Encoder>(std::cin));
  if (deals.empty()) return fputs("train: no rules were dealt\n", stderr), 2;

  std::optional<Table> tables[TABLES];
  std::vector<Table::Lesson> lessons(REMEMBERED);
  double squares = 0, seen = 0;
  for (long batch = 1; batch <= batches; batch++) {
    for (int i = 0; i < FRESH; i++, taught++) {
      auto& lesson = lessons[taught % REMEMBERED];
      auto& table = tables[taught % TABLES];
      if (!table || table->over()) table.emplace();
      table->teach(lesson);
      if (i % 4) continue;
      float error = network.forward(lesson.inputs)[0] - lesson.target[0];
      squares += error * error, seen++;
    }
    for (int i = 0; i < BATCH; i++) {
      auto& lesson = lessons[dice() % std::min<long>(taught, REMEMBERED)];
      network.study(lesson.inputs, lesson.target);
    }
    float left = std::max(1 - float(batch) / batches, 0.f);
    network.step(rate * std::min(batch / 500.f, 1.f) * (left * sqrtf(left) + .002f));
    if (batch * 20 / batches == (batch - 1) * 20 / batches) continue;
    printf("%s: %ld turns, %.3f points from its own search\n", name.c_str(), taught, 100 * sqrt(squares / seen));
    fflush(stdout), squares = seen = 0;
    save(argv[5]);
  }
}
