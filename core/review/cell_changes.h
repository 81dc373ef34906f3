#pragma once

#include "core/review/difference.h"

namespace mw::review {

/// Of two boards of one size: the layers, the fixtures and the comments. What differs in a list and shows on no cell,
/// such as its order, is a setting.
LevelDifference cellChanges(const Level& before, const Level& after, const Vocabulary& vocabulary);

/// A large element is named on each of its cells.
std::string tokenWords(Token token, const Level& level, const Vocabulary& vocabulary = {});

}  // namespace mw::review
