#pragma once

#include <QString>
#include <optional>
#include <string>

#include "core/formats/import.h"

/// The one way in and out for levels. Every error names the file, the place and the cause.
namespace mw {

/// Opens a level file, or imports any other format that is known. It finds the pack file beside it.
Result<LoadedLevel> loadLevel(const QString& path, ImportOptions options = {});

/// Writes nothing unless the result can be read back. What the level inherits is left out. In another folder it
/// takes along what it uses of its pack, and overrides the pack there, so that it stays the same level.
std::optional<Error> saveLevel(const Level& level, const QString& path);

std::optional<Error> exportGame(const Level& level, const QString& path);

/// Eight random letters and digits, for a level that is being created.
std::string newLevelId();

}  // namespace mw
