// Positions and moves as the rest of the project writes them.
#pragma once
#include <optional>
#include <sstream>
#include <string>
#include "turn.h"

inline const std::string RESULT_NAMES[] = {"", "do", "gae", "geol", "yut", "mo"};

inline std::string place_text(int at) { return at == WAITING ? "w" : at == HOME ? "h" : std::to_string(at); }

inline std::string text(const Choice& choice) {
  return RESULT_NAMES[choice.result] + ":" + place_text(choice.move.from) + "-" + place_text(choice.move.to);
}

inline std::string text(const Position& position) {
  std::string written;
  for (auto [side, end] : {std::pair{position.mover, '/'}, {position.rival, ' '}}) {
    for (int at : SIDES[side].places) written += place_text(at) + ",";
    written.back() = end;
  }
  if (!position.hand.size()) return written + "-";
  for (int result = DO; result <= MO; result++)
    for (int n = 0; n < position.hand.held(result); n++) written += RESULT_NAMES[result] + ",";
  written.pop_back();
  return written;
}

// Reads exactly what `text` writes, for a game that is not over.
inline std::optional<Position> read_position(const std::string& line) {
  std::string spaced = line, word;
  std::replace_if(spaced.begin(), spaced.end(), [](char c) { return c == ',' || c == '/'; }, ' ');
  std::istringstream words(spaced);
  Places sides[2];
  for (Places& places : sides)
    for (uint8_t& at : places) {
      words >> word;
      for (at = 0; at < HOME && place_text(at) != word;) at++;
    }
  Position position = {SIDES.number(sides[0]), SIDES.number(sides[1]), {}};
  while (words >> word)
    for (int result = DO; result <= MO; result++)
      if (word == RESULT_NAMES[result] && position.hand.held(result) < 9) position.hand = position.hand.with(result);
  bool possible = position.mover && position.rival && !(SIDES[position.mover].held & SIDES[position.rival].held);
  return possible && text(position) == line ? std::optional(position) : std::nullopt;
}
