#include "app/io/pack_sides.h"

#include "app/io/files.h"
#include "app/io/git.h"
#include "app/io/level_removal.h"
#include "core/formats/conflict_markers.h"

namespace mw {

std::optional<PackSides> packSidesIn(const QString& folder) {
    const std::optional<QByteArray> marked = bytesIfThere(packFilePath(folder));
    const std::optional<ConflictSides> texts = marked ? sidesOf(viewOf(*marked)) : std::nullopt;
    if (!texts) return std::nullopt;
    const Result<ProfileRef> profile = profileOfFolder(folder);
    if (!profile) return std::nullopt;
    Result<LoadedPack> ours = readPack(texts->ours, gameOf(*profile));
    Result<LoadedPack> theirs = readPack(texts->theirs, gameOf(*profile));
    if (!ours || !theirs) return std::nullopt;
    return PackSides{
        folder,
        *marked,
        *profile,
        {QString::fromStdString(texts->oursName), QByteArray::fromStdString(texts->ours), std::move(ours->pack)},
        {QString::fromStdString(texts->theirsName), QByteArray::fromStdString(texts->theirs), std::move(theirs->pack)},
        texts->base ? std::optional(QByteArray::fromStdString(*texts->base)) : std::nullopt};
}

std::optional<JoinedPack> joinedSides(const PackSides& sides) {
    const Pack& game = gameOf(sides.profile);
    const Result<LevelBytes> bytes =
        sides.base ? LevelBytes{sides.base} : bytesInGit(packFilePath(sides.folder), GitVersion::MergeBase);
    const Result<LoadedPack> base = bytes ? readPack(viewOf(*bytes->file), game) : bytes.error();
    if (!base) return std::nullopt;
    MergedPack merged = mergePacks(base->pack, sides.ours.pack, sides.theirs.pack);
    const std::string text = writePack(merged.pack, game);
    if (!readPack(text, game)) return std::nullopt;
    return JoinedPack{QByteArray::fromStdString(text), std::move(merged.conflicts)};
}

std::optional<Error> resolveSides(const PackSides& sides, const QByteArray& chosen) {
    const QString path = packFilePath(sides.folder);
    if (bytesIfThere(path) != sides.marked)
        return fileError(path, "was changed by another program since, and stays so");
    const Result<QString> copy = placeOnShelf(removedFolder(sides.folder), "conflict-in-pack-file.txt");
    if (!copy) return copy.error();
    if (std::optional<Error> error = writeFile(*copy, sides.marked)) return error;
    return writeFile(path, chosen, MayReplace::PackFile);
}

}  // namespace mw
