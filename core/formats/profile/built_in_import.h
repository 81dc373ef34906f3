#pragma once

#include "core/formats/import.h"
#include "core/formats/profile/profile.h"

/// Imports through the built-in profiles.
namespace mw {

/// The level carries its file, so that an export gives that back.
Result<LoadedLevel> importKitLevel(std::string_view bytes, const Profile& kit, const ImportOptions& options);

/// A cubes level or a layout, of which only what the profile reads is kept. Nothing if `root` is neither. It throws
/// ReadFailure.
std::optional<LoadedLevel> importBareBoard(std::string_view bytes, const JsonCursor& root,
                                           const ImportOptions& options);

}  // namespace mw
