#pragma once

#include "core/formats/guess/examples.h"

namespace mw {

/// Settings that are chosen together, such as the three stars.
using SettingGuesses = std::vector<Guess<std::vector<SettingSpec>>>;

/// These offer every number that could be the setting, the likely ones first.
SettingGuesses guessMoves(Examples& examples);
SettingGuesses guessSeconds(Examples& examples);
SettingGuesses guessColors(Examples& examples);
SettingGuesses guessStars(Examples& examples);
/// The level's name and number, where the files plainly have them.
std::vector<SettingSpec> guessLabels(Examples& examples);

/// Their targets have no meanings yet. The last two are for files that state none: to break what is painted, and to
/// clear the board.
std::vector<Guess<std::vector<GoalSpec>>> guessGoals(Examples& examples);

}  // namespace mw
