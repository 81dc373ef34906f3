#include "app/io/level_versions.h"

#include <QFileInfo>

#include "app/io/files.h"
#include "app/io/level_places.h"
#include "app/io/tiled/map_reader.h"
#include "core/formats/conflict_markers.h"

namespace mw {

Result<LevelBytes> readLevelBytes(const QString& path) {
    const Result<QByteArray> file = readFile(fileOfLevel(path));
    if (!file) return file.error();
    if (!QFileInfo::exists(keptPathOf(path))) return LevelBytes{*file};
    const Result<QByteArray> kept = readFile(keptPathOf(path));
    if (!kept) return kept.error();
    return LevelBytes{*file, *kept};
}

Result<LevelVersion> readVersion(const QString& path, const LevelBytes& bytes, ProfileRef profile,
                                 const QString& source) {
    const QByteArray file = bytes.file.value_or(QByteArray());
    const QString folder = QFileInfo(path).path();
    if (!profile) {
        const Result<ProfileRef> own = profileOfFile(fileOfLevel(path), file);
        if (!own) return own.error();
        profile = *own;
    }
    const Result<PackFile> pack = loadPackFile(folder, profile);
    if (!pack) return pack.error();
    Result<LoadedLevel> loaded = profile ? loadGameVersion(path, bytes, *pack)
                                         : tiled::importLevelOrMap(viewOf(file), {.pack = pack->pack}, folder);
    if (!loaded) return fileError(source.isEmpty() ? path : source, causeOf(loaded.error(), path).toStdString());
    return LevelVersion{{}, bytes, std::move(*loaded), profile};
}

std::optional<LevelSides> sidesAt(const QString& path) {
    const Result<LevelBytes> bytes = readLevelBytes(path);
    if (!bytes) return std::nullopt;
    LevelBytes ours = *bytes;
    LevelBytes theirs = *bytes;
    std::optional<LevelBytes> base = *bytes;
    std::optional<ConflictSides> named;
    for (const auto part : {&LevelBytes::kept, &LevelBytes::file}) {
        const std::optional<QByteArray>& text = (*bytes).*part;
        const std::optional<ConflictSides> sides = text ? sidesOf(viewOf(*text)) : std::nullopt;
        if (!sides) continue;
        ours.*part = QByteArray::fromStdString(sides->ours);
        theirs.*part = QByteArray::fromStdString(sides->theirs);
        if (!sides->base) base.reset();
        if (base) (*base).*part = QByteArray::fromStdString(*sides->base);
        named = sides;
    }
    if (!named) return std::nullopt;
    Result<LevelVersion> our = readVersion(path, ours);
    Result<LevelVersion> their = readVersion(path, theirs);
    // A choice for one level of a file of many would be one for them all.
    for (const Result<LevelVersion>* side : {&our, &their})
        if (!*side || (*side)->loaded.imported || ((*side)->profile && (*side)->profile->levels)) return std::nullopt;
    our->name = QString::fromStdString(named->oursName);
    their->name = QString::fromStdString(named->theirsName);
    return LevelSides{std::move(*our), std::move(*their), base};
}

}  // namespace mw
