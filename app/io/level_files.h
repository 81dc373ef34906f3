#pragma once

#include <QString>
#include <optional>
#include <string>

#include "app/io/game_levels.h"
#include "core/formats/import.h"

/// The one way in and out for levels. Every error names the file, the place and the cause.
namespace mw {

/// Opens a level file or a game's own, or imports any other format that is known. It finds the pack file beside it.
Result<LoadedLevel> loadLevel(const QString& path, ImportOptions options = {});
/// The same, but a game's level is imported too. Without `profile` it goes by the file's own.
Result<LoadedLevel> importLevelAt(const QString& path, const ImportOptions& options, ProfileRef profile = {});

/// Writes nothing unless the result can be read back. What the level inherits is left out. In another folder it
/// takes along what it uses of its pack, and overrides the pack there, so that it stays the same level. The format is
/// that of `profileToSave`.
std::optional<Error> saveLevel(const Level& level, const QString& path, const GameSource& source = {});
/// The same in our format, which never replaces a game's file.
std::optional<Error> saveLevelFile(const Level& level, const QString& path, const GameSource& source = {});

/// Why saveLevel would refuse this place, for failing before long work.
std::optional<Error> refusalToSave(const QString& path);
/// A file keeps its format, and a new one gets its folder's, if it has that extension.
Result<ProfileRef> profileToSave(const QString& path, const GameSource& source = {});
/// `path`, unless that is a file of many levels, which gets one more.
QString placeToSave(const QString& path);

/// For `number`, see writeGameExport.
std::optional<Error> exportGame(const Level& level, const QString& path, int number = 0);

/// Eight random letters and digits, for a level that is being created.
std::string newLevelId();

}  // namespace mw
