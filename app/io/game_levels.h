#pragma once

#include "app/io/pack_files.h"
#include "core/formats/profile/game_file.h"

/// Levels that lie in a game's own files. level_files.h comes here for those.
namespace mw {

/// What a level's file holds, to be compared or put back.
struct LevelBytes {
    std::optional<QByteArray> file;  ///< Of a file of many levels, only this one's part.
    std::optional<QByteArray> kept;

    friend bool operator==(const LevelBytes&, const LevelBytes&) = default;
};
LevelBytes bytesOfLevel(const QString& path);
/// For a level that has a file to itself. Only what differs is written, and a failure leaves both as they were.
std::optional<Error> restoreLevelBytes(const QString& path, const LevelBytes& bytes);

/// The game's file that a level came from. A copy of the level starts from it, so that it has the keys that the profile
/// does not know.
struct GameSource {
    ProfileRef profile;  ///< Null for any other level.
    QString path;
    std::string bytes;  ///< Cut down to that level, and with a Tiled map's layers unpacked.
};
GameSource gameSourceOf(const QString& path);
/// The level with that file inside, for a copy that is saved later or in our format.
Level carrying(Level level, const GameSource& source);

/// `bytes` are those of the whole file, and `pack` is the folder's, with its profile.
Result<LoadedLevel> loadGameLevel(const QString& path, const QByteArray& bytes, const PackFile& pack);
/// The same for bytes that the file and its kept changes once had, or might have.
Result<LoadedLevel> loadGameVersion(const QString& path, const LevelBytes& bytes, const PackFile& pack);
/// The same as a level that stands alone, and carries its game's file.
Result<LoadedLevel> importGameLevel(const QString& path, const QByteArray& bytes, const ProfileRef& profile,
                                    const ImportOptions& options);

/// Changes the game's file as little as it can, and keeps the rest of the level beside it.
std::optional<Error> saveGameLevel(const Level& level, const QString& path, const ProfileRef& profile,
                                   const GameSource& source = {});

/// A file of this one level, which starts from the game's file that it has or came from. That keeps its number, unless
/// it `renumbers`.
Result<GameFile> gameFileOf(const Level& level, const Profile& profile, const GameSource& source, int number,
                            bool renumbers);

/// What the game's file at `path` would not hold of the level. It fails if that file could not be written at all.
Result<std::vector<FormatLoss>> lossesAt(const Level& level, const QString& path);

}  // namespace mw
