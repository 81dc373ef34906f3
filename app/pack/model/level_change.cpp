#include "app/pack/model/level_change.h"

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/io/level_places.h"

namespace mw {
namespace {

QByteArray digestOfLevel(const LevelBytes& bytes) {
    return digestOf(bytes.file.value_or(QByteArray()) + bytes.kept.value_or(QByteArray()));
}

}  // namespace

std::optional<Error> LevelChange::run(Way way) {
    Document* document = pack_.documentOf(path_);
    if (document != nullptr) document->file().checkDisk();
    const bool saves = document == nullptr || !document->isModified();
    if (saves)
        if (std::optional<Error> error = changeFile(way, pack_.file())) return error;
    if (document == nullptr) return std::nullopt;
    if (way == Way::Back && document->sharedLevel() == shown_.lock()) {
        document->history().undo();
    } else {
        const auto shownBefore = document->sharedLevel();
        document->edit(text_, changed_(document->level(), way));
        if (way == Way::Forward && document->sharedLevel() != shownBefore) shown_ = document->sharedLevel();
    }
    if (saves) document->history().setClean();
    document->file().checkDisk();
    return std::nullopt;
}

std::optional<Error> LevelChange::changeFile(Way way, const PackFile& settings) {
    const LevelBytes bytes = bytesOfLevel(path_);
    // The very bytes come back, with their comments and spacing, so that git sees no change.
    if (way == Way::Back && digestOfLevel(bytes) == written_) return restoreLevelBytes(path_, original_);
    const std::optional<Result<LoadedLevel>> loaded = loadPackMember(path_, settings);
    if (!loaded) return fileError(path_, "is no longer a level");
    if (!*loaded) return loaded->error();
    const Level level = changed_((*loaded)->level, way);
    if (level == (*loaded)->level) return std::nullopt;
    if (std::optional<Error> error = saveLevel(level, path_)) return error;
    if (way == Way::Forward && !indexInFile(path_)) {
        original_ = bytes;
        written_ = digestOfLevel(bytesOfLevel(path_));
    }
    return std::nullopt;
}

}  // namespace mw
