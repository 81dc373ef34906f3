#pragma once

#include <string_view>

namespace mw::builtin {

struct ProfileText {
    std::string_view json;
    std::string_view blank;  ///< Apart from the rest, where it needs no escapes.
};

extern const ProfileText kCandyMatch3Kit;
extern const ProfileText kPuzzleMatchKit;
extern const ProfileText kJellyGarden;
extern const ProfileText kCubes;
extern const ProfileText kLayout;

}  // namespace mw::builtin
