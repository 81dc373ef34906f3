#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "app/io/game_folder.h"
#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"

/// A pack is a folder. Each `.json` file directly in it is a level, apart from replays, testers' results, game
/// exports and the pack file. So are a game's own level files.
namespace mw {

/// What the index of a pack's exports states as its format.
constexpr const char* kIndexFormat = "matchwright-index";

QString packFilePath(const QString& folder);

struct PackFile {
    PackRef pack;  ///< Empty if the folder has no pack file and no profile.
    std::vector<std::string> notes;
    bool hadComments = false;
    ProfileRef profile;  ///< Its game is what the pack file starts from.

    /// Whether a level reads the same under both.
    bool readsLike(const PackFile& other) const { return profile == other.profile && pack == other.pack; }
};

/// With the folder's own profile, if it has one.
Result<PackFile> loadPackFile(const QString& folder);
/// For the files of this profile. Levels of ours have none, and so never change with the files around them.
Result<PackFile> loadPackFile(const QString& folder, const ProfileRef& profile);
const Pack& gameOf(const ProfileRef& profile);

/// Writes nothing unless the result can be read back. withChangedPack brings open levels up to date.
std::optional<Error> savePackFile(const Pack& pack, const QString& folder);

struct PackEntry {
    QString path;
    Result<LoadedLevel> loaded;  ///< The error names the file.
};

struct PackFolder : PackFile {
    std::vector<PackEntry> levels;  ///< In the pack's order, the broken ones too.
};

/// Reads the levels on all cores. It fails only if the folder or its pack file cannot be read.
Result<PackFolder> loadPack(const QString& folder);

/// The two halves of loadPack, for a caller that follows single files. A file that belongs in a pack's folder without
/// being a level gives nothing.
QStringList packMemberFiles(const QString& folder, const ProfileRef& profile = {});
std::optional<Result<LoadedLevel>> loadPackMember(const QString& path, const PackFile& folder);

/// The pack's order, for two files and their sortKeyOf.
bool comesBefore(const std::string& key, const QString& path, const std::string& otherKey, const QString& otherPath);

/// An error about the file at `path`, without the path at its start.
QString causeOf(const Error& error, const QString& path);

/// The files directly in a folder that an import may take, by their extensions, in natural order.
QStringList importableFiles(const QString& folder, const ProfileRef& profile = {});

/// What places a level among the others, for sortsBefore and sortKeyBetween: its `order`, or else its file's name.
std::string sortKeyOf(const QString& path, const std::string& order);

/// The stem of a file name that is safe on every system.
QString safeStem(const std::string& title);

/// A path in `folder` that nothing has yet, with a name made of `title` that is safe on every system.
QString freeLevelPath(const QString& folder, const std::string& title);

}  // namespace mw
