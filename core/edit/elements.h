#pragma once

#include "core/model/level.h"

namespace mw {

bool definesElement(const Level& level, std::string_view name);
bool hasRoomForElement(const Level& level);
/// `wanted`, or that with a number if the level already knows the name.
std::string freeElementName(const Level& level, const std::string& wanted);

/// Makes `element` the level's own, in place of the one called `replaced`, which is empty for a new one. Painted
/// copies, goals, spawners, quotas, refills and behaviours follow its name, its layer and its defaults.
Level withElement(Level level, const Element& element, const std::string& replaced = {});

/// Drops the level's own definition. Copies go back to the pack's or the built-in element of that name, and where
/// there is none they go, with all that names them.
Level withoutElement(Level level, const std::string& name);

/// Changes the pieces that fixtures bring in, and drops those that then cannot enter `level`.
void mapEnteringPieces(Board& board, const Level& level, const std::function<Token(const Token&)>& change);
/// `?`, the dealt colours, the specials, the elements of the pieces layer, and each rider on a `?`.
std::vector<Token> commonPieces(const Level& level);

}  // namespace mw
