// Positions and moves as the rest of the project writes them, but for `17<24`: on 17, by way of 24.
#pragma once
#include <optional>
#include <sstream>
#include <string>
#include "turn.h"

inline const std::string RESULT_NAMES[] = {"back", "do", "gae", "geol", "yut", "mo"};

inline std::string place_text(int at) { return at == WAITING ? "w" : at == HOME ? "h" : std::to_string(at); }

inline std::string spot_text(int spot) {
  int via = BOARD.via[spot];
  return place_text(place_of(spot)) + (via < 0 ? "" : "<" + std::to_string(via));
}

inline std::string text(const Choice& choice) {
  return RESULT_NAMES[choice.result] + ":" + place_text(choice.move.from) + "-" + place_text(choice.move.to);
}

inline std::string text(const Position& position) {
  std::string written;
  for (auto [side, end] : {std::pair{position.mover, '/'}, {position.rival, ' '}}) {
    Horses horses = SIDES[side].horses;
    std::ranges::sort(horses, {}, place_of);
    for (int spot : horses) written += spot_text(spot) + ",";
    written.back() = end;
  }
  if (!position.hand.length()) return written + "-";
  for (int result = FIRST_RESULT; result <= MO; result++)
    for (int n = 0; n < position.hand.held(result); n++) written += RESULT_NAMES[result] + ",";
  written.pop_back();
  return written;
}

// Reads exactly what `text` writes, for a game that is not over.
inline std::optional<Position> read_position(const std::string& line) {
  std::string spaced = line, word;
  std::replace_if(spaced.begin(), spaced.end(), [](char c) { return c == ',' || c == '/'; }, ' ');
  std::istringstream words(spaced);
  Horses sides[2];
  for (Horses& horses : sides)
    for (uint8_t& spot : horses) {
      words >> word;
      auto named = std::ranges::find(BOARD.spots, word, spot_text);
      if (named == BOARD.spots.end()) return std::nullopt;
      spot = *named;
    }
  Position position = {SIDES.number(sides[0]), SIDES.number(sides[1]), {}};
  while (words >> word)
    for (int result = FIRST_RESULT; result <= MO; result++)
      if (word == RESULT_NAMES[result] && position.hand.held(result) < 9) position.hand = position.hand.with(result);
  bool possible = position.mover && position.rival && !(SIDES[position.mover].stations & SIDES[position.rival].stations);
  return possible && text(position) == line ? std::optional(position) : std::nullopt;
}
