#pragma once

#include <vector>

#include "core/model/pack.h"

namespace mw {

/// The rules of a common kind of game, for a new pack.
struct RulePreset {
    const char* key;  ///< In a profile.
    const char* title;
    const char* sentence;  ///< What kind of game it plays like.
    Mode mode;
    Rules rules;
    std::vector<const char*> elements;  ///< From the library.
    const char* board;                  ///< A table of tokens on which `moves` show the rules.
    std::vector<Move> moves;
};

/// The first leaves every rule as it is.
const std::vector<RulePreset>& rulePresets();
/// With the preset's rules for its mode, and copies of its elements.
Pack packOf(const RulePreset& preset);
/// A small level in which to play the preset's moves.
Level demonstrationOf(const RulePreset& preset);

}  // namespace mw
