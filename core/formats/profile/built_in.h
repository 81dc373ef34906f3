#pragma once

#include <string_view>
#include <vector>

#include "core/formats/profile/profile.h"

namespace mw {

/// The profiles that come with the program, which are read when they are first asked for.
const std::vector<Profile>& builtInProfiles();
/// Null if there is none of that name.
const Profile* builtInProfile(std::string_view name);
/// The built-in profile of the kit that wrote this file, or null.
const Profile* profileFitting(std::string_view bytes);

}  // namespace mw
