#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/model/level.h"

namespace mw {

/// Reads a token in any letter case, by the mode and the elements of `level`. An error says what would be right.
Result<Token> parseToken(std::string_view text, const Level& level, Layer layer = Layer::Pieces);

/// The layer of the element that a text starts with, and otherwise that of the pieces.
Layer layerOfText(std::string_view text, const Level& level);
/// What an element leaves, emits, places or becomes, or an empty token if this level can hold no such thing.
Token productOf(std::string_view text, const Level& level);

/// Reads a list such as "bomb rainbow".
Result<std::vector<Special>> parseStart(std::string_view text, Mode mode);

/// The canonical spelling, which leaves out an element's defaults.
std::string toText(const Token& token, const Level& level);

/// One row of a layer, with a space between its cells.
std::string rowText(const Grid<Token>& layer, int row, const Level& level);

// A studio's own `timer=5` from release 1.0 must never come alive, so in memory it has one more `_` in front. These
// translate tokens from and to a file in which only the attributes of the `alive` mechanics mean something.
std::string fromFileSpelling(std::string_view tokens, Mechanics alive);
std::string toFileSpelling(std::string_view tokens, Mechanics alive);
/// The mechanic that would turn on the first attribute that is inert in these tokens of a file.
std::optional<Mechanic> inertAttributeIn(std::string_view tokens, Mechanics alive);

}  // namespace mw
