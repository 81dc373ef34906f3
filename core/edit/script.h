#pragma once

#include "core/base/result.h"
#include "core/model/level.h"

namespace mw {

/// Lanes are columns, or rows when gravity points sideways.
int laneCount(const Level& level);
int laneOf(const Level& level, Cell cell);

/// The scripted refills of one lane, the first to enter first.
std::vector<Token> refillsOf(const Level& level, int lane);
Level withRefills(Level level, int lane, std::vector<Token> pieces);

/// Tokens with spaces between them, as a file holds a lane's refills.
std::string refillText(const Level& level, int lane);
Result<std::vector<Token>> parseRefills(std::string_view text, const Level& level);

}  // namespace mw
