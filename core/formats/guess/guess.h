#pragma once

#include "core/formats/guess/codes.h"
#include "core/formats/guess/grids.h"
#include "core/formats/guess/settings.h"

/// Makes a profile from some of a game's files.
namespace mw {

/// Where a level of the examples came from.
struct ExampleOrigin {
    int file = 0;
    int index = 0;  ///< Among its levels.
};

/// A profile, and what else its parts may be.
struct Guesses {
    Examples examples;
    std::vector<ExampleOrigin> origins;
    Profile profile;
    std::vector<Guess<std::vector<GridSpec>>> grids;
    SettingGuesses moves;
    SettingGuesses seconds;
    SettingGuesses colors;
    SettingGuesses stars;
    std::vector<Guess<std::vector<GoalSpec>>> goals;
};

/// The first files count most, and those that cannot be parsed are passed over. Codes may come to mean one of
/// `elements`, which the caller then has to give the profile. With `known`, only the alternatives are guessed.
Result<Guesses> guessProfile(const std::vector<std::string>& files, std::span<const Element> elements = {},
                             const Profile* known = nullptr);

BoardSize sizeOf(const Profile& profile);
void setSize(Profile& profile, const BoardSize& size);
/// The settings that have one of these keys.
std::vector<SettingSpec> settingsOf(const Profile& profile, const std::vector<std::string>& keys);
void replaceSettings(Profile& profile, const std::vector<std::string>& keys, const std::vector<SettingSpec>& settings);

/// The smallest of the files that the profile can read, cut down to one level. Empty if there is none.
std::string blankFrom(const std::vector<std::string>& files, const Profile& profile);

}  // namespace mw
