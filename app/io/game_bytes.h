#pragma once

#include "core/formats/profile/profile.h"

/// Works on the bytes of a game's files a whole level at a time.
namespace mw {

/// For a profile that has `levels`.
Result<int> levelCountOf(std::string_view bytes, const Profile& profile);

/// For each level of a file of many, the file with no other. None if it cannot be read.
std::vector<std::string> cutIntoLevels(std::string_view bytes, const Profile& profile);
/// A file of many levels, and after its last the one level of each of `others`.
Result<std::string> withLevelsAdded(std::string_view bytes, const Profile& profile,
                                    const std::vector<std::string>& others);

/// A level's number in its game is a property, which a copy must not take along. Empty leaves the file's as it is.
Level withNumber(Level level, const Profile& profile, std::optional<int> number);
Level withNumberOf(const Level& model, Level level, const Profile& profile);

}  // namespace mw
