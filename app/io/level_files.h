#pragma once

#include <QString>
#include <optional>
#include <string>

#include "core/formats/import.h"

/// The one way in and out for levels. Every error names the file, the place and the cause.
namespace mw {

/// Opens a level file, or imports any other format that is known.
Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options = {});

/// Writes nothing unless the result can be read back.
std::optional<Error> saveLevel(const Level& level, const QString& path);

std::optional<Error> exportGame(const Level& level, const QString& path);

/// Eight random letters and digits, for a level that is being created.
std::string newLevelId();

}  // namespace mw
