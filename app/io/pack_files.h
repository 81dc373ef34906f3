#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"

/// A pack is a folder. Each `.json` file directly in it is a level, apart from replays, game exports and the pack file.
namespace mw {

QString packFilePath(const QString& folder);

struct PackFile {
    PackRef pack;  ///< Empty if the folder has no pack file.
    std::vector<std::string> notes;
    bool hadComments = false;
};

Result<PackFile> loadPackFile(const QString& folder);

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
QStringList packMemberFiles(const QString& folder);
std::optional<Result<LoadedLevel>> loadPackMember(const QString& path, const PackRef& pack);

/// The pack's order, for two files and their sortKeyOf.
bool comesBefore(const std::string& key, const QString& path, const std::string& otherKey, const QString& otherPath);

/// An error about the file at `path`, without the path at its start.
QString causeOf(const Error& error, const QString& path);

/// The files directly in a folder that an import may take, by their extensions, in natural order.
QStringList importableFiles(const QString& folder);

/// What places a level among the others, for sortsBefore and sortKeyBetween: its `order`, or else its file's name.
std::string sortKeyOf(const QString& path, const std::string& order);

/// A path in `folder` that nothing has yet, with a name made of `title` that is safe on every system.
QString freeLevelPath(const QString& folder, const std::string& title);

}  // namespace mw
