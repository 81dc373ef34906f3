#include "app/io/file_merge.h"

#include <QFileInfo>
#include <algorithm>

#include "app/io/files.h"
#include "app/io/game_bytes.h"
#include "app/io/git.h"
#include "app/io/kept_changes.h"
#include "app/io/level_versions.h"
#include "app/io/tiled/packed_layers.h"

namespace mw {
namespace {

using MergeInputs = std::array<MergeInput, 3>;
using ThreeFiles = std::array<QByteArray, 3>;

ThreeFiles filesOf(const MergeInputs& inputs) {
    ThreeFiles files;
    std::transform(inputs.begin(), inputs.end(), files.begin(),
                   [](const MergeInput& input) { return input.bytes.file.value_or(QByteArray()); });
    return files;
}

/// Puts the level into each file, so that they differ only in what their profile does not read.
std::optional<Error> putIntoAll(const Level& level, int index, bool warns, ThreeFiles& files, MergedFile& merged) {
    for (QByteArray& bytes : files) {
        const Result<GameFile> file = writeGameFile(level, *merged.profile, viewOf(bytes), index);
        if (!file) return file.error();
        bytes = QByteArray::fromStdString(file->bytes);
        if (warns && &bytes == &files[1])
            for (const FormatLoss& loss : file->losses) merged.warnings.push_back(loss.message);
    }
    return std::nullopt;
}

void mergeUnreadKeys(const ThreeFiles& files, MergedFile& merged) {
    const auto& [base, ours, theirs] = files;
    merged.bytes.file = ours == base ? theirs : ours;
    if (ours == base || theirs == base || ours == theirs) return;
    const Result<LineMerge> lines = mergeLines(base, ours, theirs);
    if (lines && lines->conflicts == 0 && fitsProfile(viewOf(lines->bytes), *merged.profile))
        merged.bytes.file = lines->bytes;
    else
        merged.conflicts.push_back({{"", "What the profile does not read"}, {}, "", "changed", "changed"});
}

Result<MergedFile> mergeFileOfMany(const QString& path, const MergeInputs& inputs, const ProfileRef& profile) {
    const Result<PackFile> pack = loadPackFile(QFileInfo(path).path(), profile);
    if (!pack) return pack.error();
    ThreeFiles files = filesOf(inputs);
    std::array<std::vector<std::string>, 3> parts;
    for (std::size_t side = 0; side < parts.size(); ++side) {
        parts[side] = cutIntoLevels(viewOf(files[side]), *profile);
        if (parts[side].empty()) return fileError(inputs[side].source, "holds no level that can be read");
        if (parts[side].size() != parts[0].size())
            return fileError(inputs[side].source, "has another number of levels, so they cannot be paired");
    }
    MergedFile merged{.profile = profile};
    for (int index = 0; index < std::ssize(parts[0]); ++index) {
        if (parts[1][index] == parts[0][index] && parts[2][index] == parts[0][index]) continue;
        std::vector<Level> levels;
        for (std::size_t side = 0; side < parts.size(); ++side) {
            const std::string& part = parts[side][index];
            if (part != parts[0][index] && std::count(parts[0].begin(), parts[0].end(), part) > 0)
                return fileError(inputs[side].source, "has its levels in another order, so they cannot be paired");
            Result<GameLevel> read = readGameLevel(part, *profile, {.pack = pack->pack});
            if (!read) return fileError(inputs[side].source, read.error().message);
            levels.push_back(std::move(read->level));
        }
        if (levels[1] == levels[0] && levels[2] == levels[0]) continue;
        MergedLevel one = mergeLevels(levels[0], levels[1], levels[2]);
        for (MergeConflict& conflict : one.conflicts) {
            conflict.label = "Level " + std::to_string(index + 1) + " › " + conflict.label;
            merged.conflicts.push_back(std::move(conflict));
        }
        if (const auto error = putIntoAll(one.level, index, true, files, merged))
            return fileError(path, error->message);
    }
    mergeUnreadKeys(files, merged);
    return merged;
}

Result<MergedFile> inGameFormat(const QString& path, const MergeInputs& inputs, const Level& level, MergedFile merged) {
    const bool keeps =
        std::any_of(inputs.begin(), inputs.end(), [](const MergeInput& it) { return it.bytes.kept.has_value(); });
    ThreeFiles files = filesOf(inputs);
    const QByteArray ours = files[1];
    for (QByteArray& bytes : files) bytes = QByteArray::fromStdString(tiled::withLayersUnpacked(viewOf(bytes)));
    if (const auto error = putIntoAll(level, 0, !keeps, files, merged)) return fileError(path, error->message);
    mergeUnreadKeys(files, merged);
    merged.bytes.file = QByteArray::fromStdString(tiled::withLayersPacked(viewOf(*merged.bytes.file), viewOf(ours)));
    const Result<LevelVersion> given = readVersion(path, merged.bytes, merged.profile);
    if (!given) return given.error();
    if (const std::string kept = keeps ? writeKeptChanges(given->loaded.level, level) : ""; !kept.empty())
        merged.bytes.kept = QByteArray::fromStdString(kept);
    return merged;
}

}  // namespace

Result<MergedFile> mergeFiles(const QString& path, const MergeInputs& inputs, ProfileRef profile) {
    if (!profile) {
        const Result<ProfileRef> own = profileOfFile(path, filesOf(inputs)[1]);
        if (!own) return own.error();
        profile = *own;
    }
    if (profile && profile->levels) return mergeFileOfMany(path, inputs, profile);
    MergedFile merged{.profile = profile};
    std::vector<Level> levels;
    for (const MergeInput& input : inputs) {
        Result<LevelVersion> version = readVersion(path, input.bytes, profile, input.source);
        if (!version) return version.error();
        if (version->loaded.imported || version->profile != profile)
            return fileError(input.source, "is a " + version->loaded.format + ", not a level file; import converts it");
        merged.dropsComments = merged.dropsComments || (version->loaded.hadComments && !levels.empty());
        levels.push_back(std::move(version->loaded.level));
    }
    MergedLevel result = mergeLevels(levels[0], levels[1], levels[2]);
    merged.conflicts = std::move(result.conflicts);
    if (profile) return inGameFormat(path, inputs, result.level, std::move(merged));
    merged.bytes.file = QByteArray::fromStdString(writeLevel(result.level));
    return merged;
}

std::optional<LevelClashes> clashesAt(const QString& path) {
    if (!isUnmerged(path)) return std::nullopt;
    MergeInputs inputs;
    std::vector<LevelVersion> versions;
    for (const GitVersion which : {GitVersion::MergeBase, GitVersion::Ours, GitVersion::Theirs}) {
        const Result<LevelBytes> bytes = bytesInGit(path, which);
        Result<LevelVersion> version = bytes ? readVersion(path, *bytes) : bytes.error();
        if (!version || version->loaded.imported) return std::nullopt;
        inputs[versions.size()] = {path, *bytes};
        versions.push_back(std::move(*version));
    }
    const Level& base = versions[0].loaded.level;
    const Level& ours = versions[1].loaded.level;
    const Level& theirs = versions[2].loaded.level;
    MergedLevel merged = mergeLevels(base, ours, theirs);
    // A game's file may also clash in what its profile does not read.
    if (const ProfileRef& profile = versions[1].profile; profile && !profile->levels)
        if (Result<MergedFile> file = mergeFiles(path, inputs, profile)) merged.conflicts = std::move(file->conflicts);
    if (merged.conflicts.empty()) return std::nullopt;
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the sides change places, so that theirs wins.
    return LevelClashes{std::move(merged.conflicts), std::move(merged.level), mergeLevels(base, theirs, ours).level};
}

}  // namespace mw
