// Where each result takes a lone horse, as routes.py writes it from the engine.
#pragma once
#include <cstdint>
#include <istream>
#include <vector>

// A place is a station, or WAITING or HOME. A spot is a place and the way there: one that was come
// to the usual way has the number of its place.
constexpr int START = 0, FIRST = 1, WAITING = 64, HOME = 65, SPOTS = 128;
// MARKED is the marked stick alone. Each of the next five is its steps.
enum Result { MARKED, DO, GAE, GEOL, YUT, MO, NAK, RESULTS };

template <class T = int> T read(std::istream& in) {
  T value = {};
  in >> value;
  return value;
}

// Where a horse comes to rest, and what a square gave it on the way.
struct Stop { uint8_t spot, foals, throws; };

struct Stops {
  uint8_t count = 0;
  Stop all[2];
  const Stop* begin() const { return all; }
  const Stop* end() const { return all + count; }
};

struct Routes {
  bool flies;  // MARKED is 서울 or 부산, and not a back-do
  float odds[RESULTS];
  std::vector<int> spots;
  uint8_t place[SPOTS] = {};
  int via[SPOTS];  // the station where its way differed from the usual one, or -1
  int steps_home[SPOTS];
  Stops stops[SPOTS][3][MO + 1];  // by an augment's extra steps, and result

  explicit Routes(std::istream& in) {
    flies = read(in);
    int extras = read(in);
    spots.resize(read(in));
    for (float& chance : odds) in >> chance;
    for (int& spot : spots) {
      spot = read(in), place[spot] = read(in), via[spot] = read(in), steps_home[spot] = read(in);
      for (int extra = 0; extra < extras; extra++)
        for (Stops& ends : stops[spot][extra])
          for (int left = read(in); left--;) {
            Stop& stop = ends.all[ends.count++];
            stop.spot = read(in), stop.foals = read(in), stop.throws = read(in);
          }
    }
  }
};
