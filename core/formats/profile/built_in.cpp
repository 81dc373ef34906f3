#include "core/formats/profile/built_in.h"

namespace mw {

const std::vector<Profile>& builtInProfiles() {
    static const std::vector<Profile> profiles;
    return profiles;
}

const Profile* builtInProfile(std::string_view name) {
    for (const Profile& profile : builtInProfiles())
        if (profile.name == name) return &profile;
    return nullptr;
}

const Profile* profileFitting(std::string_view /*bytes*/) { return nullptr; }

}  // namespace mw
