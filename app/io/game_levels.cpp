#include "app/io/game_levels.h"

#include <QDir>
#include <QMutex>

#include "app/io/files.h"
#include "app/io/game_bytes.h"
#include "app/io/kept_changes.h"
#include "app/io/level_places.h"
#include "app/io/tiled/packed_layers.h"
#include "core/formats/conflict_markers.h"

namespace mw {
namespace {

/// The levels of the last file of many, each cut out, or reading them all would take the square of their number.
std::string partOfFile(const QByteArray& bytes, const ProfileRef& profile, int index) {
    if (!profile->levels) return tiled::withLayersUnpacked(viewOf(bytes));
    static QMutex mutex;
    static std::pair<QByteArray, ProfileRef> last;
    static std::vector<std::string> parts;
    const QMutexLocker lock(&mutex);
    if (last != std::pair(bytes, profile)) {
        parts = cutIntoLevels(viewOf(bytes), *profile);
        last = {bytes, profile};
    }
    return index < std::ssize(parts) ? parts[index] : std::string();
}

Result<std::string> partAt(const QString& path, const QByteArray& bytes, const ProfileRef& profile) {
    // A text format might pass over the markers, and read both sides as one level.
    if (const std::optional<Error> conflict = conflictIn(viewOf(bytes))) return fileError(path, conflict->message);
    const std::optional<int> index = indexInFile(path);
    if (!profile->levels && index) return fileError(path, "names one level of many, and its file holds only one");
    if (std::string part = partOfFile(bytes, profile, index.value_or(0)); !profile->levels || (index && !part.empty()))
        return part;
    const Result<int> count = levelCountOf(viewOf(bytes), *profile);
    if (!count) return fileError(path, count.error().message);
    if (!index && *count == 1) return partOfFile(bytes, profile, 0);
    const QString first = QFileInfo(pathInFile(fileOfLevel(path), 0)).fileName();
    return fileError(path, "its file holds " + std::to_string(*count) + " levels" +
                               (index || *count == 0 ? "" : "; name one, such as " + first.toStdString()));
}

/// What the game's file gives. The id comes from the file's name, so that it lasts without being written.
Result<LoadedLevel> givenLevel(const QString& path, std::string_view part, const Profile& profile,
                               const GameFileOptions& options) {
    constexpr int kIdLength = 8;
    Result<GameLevel> read = readGameLevel(part, profile, options);
    if (!read) return fileError(path, read.error().message);
    const QByteArray name = QFileInfo(path).fileName().toUtf8();
    read->level.id = digestOf(name).toHex().left(kIdLength).toStdString();
    read->isNew = false;
    return LoadedLevel(std::move(*read));
}

Result<LoadedLevel> withKept(Result<LoadedLevel> loaded, const QString& path, const std::optional<QByteArray>& kept) {
    if (!loaded || !kept) return loaded;
    Result<LoadedLevel> whole = withKeptChanges(loaded->level, viewOf(*kept));
    if (!whole) return fileError(keptPathOf(path), whole.error().message);
    loaded->level = std::move(whole->level);
    loaded->notes.insert(loaded->notes.end(), whole->notes.begin(), whole->notes.end());
    return loaded;
}

Result<LoadedLevel> withKept(Result<LoadedLevel> loaded, const QString& path) {
    if (!loaded || !QFileInfo::exists(keptPathOf(path))) return loaded;
    const Result<QByteArray> kept = readFile(keptPathOf(path));
    return kept ? withKept(std::move(loaded), path, *kept) : kept.error();
}

std::optional<Error> putKept(const QString& path, const std::optional<QByteArray>& kept) {
    const QString folder = QFileInfo(path).path();
    if (kept) {
        if (std::optional<Error> error = makeFolder(folder)) return error;
        return writeFile(path, *kept, MayReplace::PackFile);
    }
    if (!QFile::remove(path)) return fileError(path, "cannot be removed");
    QDir().rmdir(folder);
    return std::nullopt;
}

/// The game's file comes last. After a crash between the two, kept changes that do not fit it are passed over.
std::optional<Error> putLevel(const QString& path, const QByteArray& file, const std::optional<QByteArray>& kept,
                              MayReplace allowed) {
    const QString keptPath = keptPathOf(path);
    const std::optional<QByteArray> keptBefore = bytesIfThere(keptPath);
    if (kept != keptBefore)
        if (std::optional<Error> error = putKept(keptPath, kept)) return error;
    if (bytesIfThere(fileOfLevel(path)) == file) return std::nullopt;
    std::optional<Error> error = writeFile(fileOfLevel(path), file, allowed);
    if (error && kept != keptBefore) putKept(keptPath, keptBefore);
    return error;
}

GameSource lastSourceIn(const QString& folder, const ProfileRef& profile) {
    for (QStringList paths = packMemberFiles(folder, profile); !paths.isEmpty();)
        if (GameSource source = gameSourceOf(paths.takeLast()); readGameLevel(source.bytes, *profile)) return source;
    return {};
}

/// The whole file at `path` with this level in it.
Result<std::string> fileWith(const Level& level, const QString& path, const ProfileRef& profile,
                             const GameSource& source) {
    const Result<QByteArray> there = readFile(fileOfLevel(path));
    if (!there && QFileInfo::exists(fileOfLevel(path))) return Error{causeOf(there.error(), path).toStdString()};
    const int index = indexInFile(path).value_or(0);
    const Result<int> count = !there ? 0 : profile->levels ? levelCountOf(viewOf(*there), *profile) : 1;
    if (!count) return count.error();
    if (profile->levels && !indexInFile(path) && *count > 1) return Error{"it holds many levels; name one of them"};
    if (index > *count) return Error{"its file no longer has the levels before this one"};
    if (index < *count) {
        const bool isCopy = source.profile && source.path != path;
        const std::string old = tiled::withLayersUnpacked(viewOf(*there));
        const Result<GameFile> changed =
            writeGameFile(isCopy ? withNumber(level, *profile, {}) : level, *profile, old, index);
        if (changed) return tiled::withLayersPacked(changed->bytes, viewOf(*there));
        // Only a broken file of this one level may be replaced.
        if (profile->levels || readGameLevel(old, *profile)) return changed.error();
    }
    GameSource model = source;
    if (profile->blank.empty() && !fitsProfile(source.bytes, *profile) && originalOf(level, *profile).empty())
        model = lastSourceIn(QFileInfo(path).path(), profile);
    Result<GameFile> made = gameFileOf(level, *profile, model, numberInName(path), source.path != path);
    if (!made) return made.error();
    if (there && profile->levels) return withLevelsAdded(viewOf(*there), *profile, {made->bytes});
    return tiled::withLayersPacked(made->bytes, {});
}

}  // namespace

LevelBytes bytesOfLevel(const QString& path) {
    const std::optional<int> index = indexInFile(path);
    LevelBytes bytes{bytesIfThere(fileOfLevel(path)), bytesIfThere(keptPathOf(path))};
    const Result<ProfileRef> profile =
        index && bytes.file ? profileOfFile(fileOfLevel(path), *bytes.file) : ProfileRef();
    if (!profile || !*profile) return bytes;
    const std::string part = partOfFile(*bytes.file, *profile, *index);
    bytes.file = part.empty() ? std::nullopt : std::optional(QByteArray::fromStdString(part));
    return bytes;
}

std::optional<Error> restoreLevelBytes(const QString& path, const LevelBytes& bytes) {
    return putLevel(path, bytes.file.value_or(QByteArray()), bytes.kept, MayReplace::PackFile);
}

GameSource gameSourceOf(const QString& path) {
    const QString file = fileOfLevel(path);
    const Result<QByteArray> bytes = QFileInfo(file).isFile() ? readFile(file) : Error{};
    const Result<ProfileRef> profile = bytes ? profileOfFile(file, *bytes) : ProfileRef();
    if (!profile || !*profile) return {};
    return {*profile, path, partOfFile(*bytes, *profile, indexInFile(path).value_or(0))};
}

Level carrying(Level level, const GameSource& source) {
    if (!source.bytes.empty()) keepOriginal(level, source.bytes, *source.profile);
    return level;
}

Result<LoadedLevel> loadGameLevel(const QString& path, const QByteArray& bytes, const PackFile& pack) {
    return withKept(loadGameVersion(path, {bytes}, pack), path);
}

Result<LoadedLevel> loadGameVersion(const QString& path, const LevelBytes& bytes, const PackFile& pack) {
    const Result<std::string> part = partAt(path, bytes.file.value_or(QByteArray()), pack.profile);
    if (!part) return part.error();
    Result<LoadedLevel> loaded = givenLevel(path, *part, *pack.profile, {.pack = pack.pack});
    if (!loaded) return loaded;
    // What an import would assume or drop is neither here, and Problems lists the unknown codes.
    loaded->notes.clear();
    loaded->imported = loaded->hadComments = false;
    return withKept(std::move(loaded), path, bytes.kept);
}

Result<LoadedLevel> importGameLevel(const QString& path, const QByteArray& bytes, const ProfileRef& profile,
                                    const ImportOptions& options) {
    const Result<PackFile> pack = loadPackFile(QFileInfo(path).path(), profile);
    if (!pack) return pack.error();
    const Result<std::string> part = partAt(path, bytes, profile);
    if (!part) return part.error();
    Result<LoadedLevel> loaded = givenLevel(path, *part, *profile, {pack->pack, options.tiles});
    if (!loaded) return loaded;
    const std::string givenId = loaded->level.id;
    loaded = withKept(std::move(loaded), path);
    if (!loaded) return loaded;
    Level& level = loaded->level;
    level = movedToPack(std::move(level), options.target());
    keepOriginal(level, *part, *profile);
    loaded->isNew = level.id == givenId;
    loaded->imported = true;
    loaded->hadComments = false;
    noteOwnMode(*loaded, options);
    return loaded;
}

std::optional<Error> saveGameLevel(const Level& level, const QString& path, const ProfileRef& profile,
                                   const GameSource& source) {
    // The window and a pack's batch may each save a level of one file.
    static QMutex mutex;
    const QMutexLocker lock(&mutex);
    if (!QFileInfo(path).dir().exists()) return fileError(path, "cannot be written: its folder does not exist");
    const Result<PackFile> pack = loadPackFile(QFileInfo(path).path(), profile);
    if (!pack) return pack.error();
    Level member = level.pack == pack->pack ? level : movedToPack(level, pack->pack);
    const Result<std::string> text = fileWith(member, path, profile, source);
    if (!text) return fileError(path, "was not written: " + text.error().message);
    dropOriginal(member);

    const QByteArray bytes = QByteArray::fromStdString(*text);
    const Result<std::string> part = partAt(path, bytes, profile);
    Result<LoadedLevel> back = part ? givenLevel(path, *part, *profile, {.pack = pack->pack}) : part.error();
    const std::string kept =
        back ? writeKeptChanges(back->level, withNumberOf(back->level, member, *profile)) : std::string();
    if (!kept.empty()) back = withKeptChanges(back->level, kept);
    if (!back)
        return fileError(path, "was not written, because it could not be opened again: " +
                                   causeOf(back.error(), path).toStdString());
    return putLevel(path, bytes, kept.empty() ? std::nullopt : std::optional(QByteArray::fromStdString(kept)),
                    MayReplace::GameFile);
}

Result<GameFile> gameFileOf(const Level& level, const Profile& profile, const GameSource& source, int number,
                            bool renumbers) {
    const std::string original = fitsProfile(source.bytes, profile) ? source.bytes : originalOf(level, profile);
    return writeGameFile(renumbers ? withNumber(level, profile, number) : level, profile, original, 0, number);
}

Result<std::vector<FormatLoss>> lossesAt(const Level& level, const QString& path) {
    const GameSource source = gameSourceOf(path);
    if (!source.profile) return std::vector<FormatLoss>();
    Result<GameFile> file = gameFileOf(level, *source.profile, source, numberInName(path), false);
    if (!file) return file.error();
    return std::move(file->losses);
}

}  // namespace mw
