#include "core/formats/profile/built_in.h"

#include <stdexcept>

#include "core/formats/profile/built_in/texts.h"
#include "core/formats/profile/game_file.h"
#include "core/formats/source_text.h"

namespace mw {
namespace {

Profile profileOfText(const builtin::ProfileText& text) {
    auto loaded = readProfile(text.json);
    if (!loaded) throw std::logic_error("a built-in profile is faulty: " + loaded.error().message);
    loaded->profile.blank = text.blank;
    return std::move(loaded->profile);
}

}  // namespace

const std::vector<Profile>& builtInProfiles() {
    static const std::vector<Profile> profiles{
        profileOfText(builtin::kCandyMatch3Kit), profileOfText(builtin::kPuzzleMatchKit),
        profileOfText(builtin::kJellyGarden), profileOfText(builtin::kCubes), profileOfText(builtin::kLayout)};
    return profiles;
}

const Profile* builtInProfile(std::string_view name) {
    for (const Profile& profile : builtInProfiles())
        if (profile.name == name) return &profile;
    return nullptr;
}

const Profile* profileFitting(std::string_view bytes) {
    // A word that each kit's files hold spares all other files the parsing.
    constexpr std::array<std::pair<const char*, const char*>, 3> kKits{{{"\"elementtype\"", "candy-match-3-kit"},
                                                                        {"\"blockertype\"", "puzzle-match-kit"},
                                                                        {"color limit", "jelly-garden"}}};
    const auto decoded = decodeText(bytes);
    const std::string text = decoded ? lowered(*decoded) : "";
    for (const auto& [word, name] : kKits)
        if (text.find(word) != std::string::npos && fitsProfile(bytes, *builtInProfile(name)))
            return builtInProfile(name);
    return nullptr;
}

}  // namespace mw
