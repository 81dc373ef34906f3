#pragma once

#include <QString>
#include <cstdint>
#include <optional>

#include "core/base/result.h"

namespace mw {

constexpr const char* kPackFileName = "matchwright-pack.json";

/// What a write may take the place of.
enum class MayReplace : std::uint8_t {
    Output,    ///< Any file but a level, a game's level file, a pack file or a profile.
    Level,     ///< Those, and a level of ours.
    GameFile,  ///< Those, and a game's level file.
    PackFile,  ///< Anything.
};

/// Why a write to `path` would lose work, if it would. writeFile asks this, so ask it only to fail before long work.
std::optional<Error> refusalToReplace(const QString& path, MayReplace allowed);

}  // namespace mw
