#include <algorithm>

#include "app/cli/review_options.h"
#include "app/cli/wording.h"
#include "app/io/file_merge.h"
#include "app/io/files.h"
#include "app/io/git.h"
#include "app/io/kept_changes.h"
#include "app/io/level_places.h"
#include "app/io/level_versions.h"

namespace mw::cli {
namespace {

Json conflictJson(const MergeConflict& conflict) {
    Json json = Json::object().add("key", conflict.key).add("cells", Json::arrayOf(conflict.cells, cellPair));
    json.add("base", conflict.base).add("ours", conflict.ours).add("theirs", conflict.theirs);
    return json.add("text", sentenceOf(conflict));
}

ExitStatus reportMerge(const Invocation& invocation, const std::vector<MergeConflict>& conflicts) {
    const std::string name = (invocation.has("as") ? invocation.text("as") : invocation.output()).toStdString();
    std::vector<std::string> lines;
    lines.reserve(conflicts.size());
    for (const MergeConflict& conflict : conflicts) lines.push_back(sentenceOf(conflict));
    // Each conflict of a merge by lines has the same sentence.
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    invocation.report(Json::object()
                          .add("output", invocation.output().toStdString())
                          .add("conflicts", Json::arrayOf(conflicts, conflictJson)),
                      name + ": merged" +
                          (lines.empty() ? "" : ", with " + counted(std::ssize(conflicts), "conflict")) +
                          indentedLines(lines));
    return conflicts.empty() ? ExitStatus::Success : ExitStatus::Failed;
}

/// Git's driver meets every file that its pattern names. One that is no level gets what git would have given it.
ExitStatus mergeAsText(const Invocation& invocation, const std::array<MergeInput, 3>& inputs) {
    const QByteArray& base = *inputs[0].bytes.file;
    const QByteArray& ours = *inputs[1].bytes.file;
    const QByteArray& theirs = *inputs[2].bytes.file;
    const std::optional<std::string> kept = mergeKeptChanges(viewOf(base), viewOf(ours), viewOf(theirs));
    const Result<LineMerge> merged =
        kept ? LineMerge{QByteArray::fromStdString(*kept)} : mergeLines(base, ours, theirs);
    if (!merged) throw Failure(merged.error().message);
    const bool isInPlace = isSameFile(invocation.output(), inputs[1].source);
    throwIfFailed(writeFile(invocation.output(), merged->bytes, isInPlace ? MayReplace::PackFile : MayReplace::Output));
    const MergeConflict lines{{"", "Lines"}, {}, "", "", "", "both sides changed them; see the markers in the file"};
    return reportMerge(invocation, std::vector(merged->conflicts, lines));
}

void writeMerged(const Invocation& invocation, const MergedFile& merged, const QString& place,
                 const std::array<MergeInput, 3>& inputs) {
    const QString output = invocation.output();
    const QByteArray& file = *merged.bytes.file;
    if (merged.profile) {
        // With --profile, nothing else tells that the file is a game's.
        if (!isSameFile(output, inputs[1].source)) throwIfFailed(refusalToReplace(output, MayReplace::GameFile));
        // Loose copies of a file say nothing of what is kept beside it.
        const bool keeps =
            std::any_of(inputs.begin(), inputs.end(), [](const MergeInput& it) { return it.bytes.kept.has_value(); });
        throwIfFailed(restoreLevelBytes(output, {file, keeps ? merged.bytes.kept : bytesOfLevel(output).kept}));
    } else if (invocation.has("as")) {
        throwIfFailed(writeFile(output, file, MayReplace::Level));
    } else {
        const Result<LevelVersion> version = readVersion(place, merged.bytes);
        if (!version) throw Failure(version.error().message);
        throwIfFailed(saveLevelFile(version->loaded.level, output));
    }
}

ExitStatus runMerge(const Invocation& invocation) {
    const QStringList files = filesNamed(invocation, {"BASE", "OURS", "THEIRS"});
    const QString output = invocation.output();
    const QString place = invocation.has("as") ? invocation.text("as") : files[1];
    std::array<MergeInput, 3> inputs;
    for (int side = 0; side < files.size(); ++side) {
        if (indexInFile(files[side])) throw UsageError("a file of many levels is merged whole; name the file");
        const Result<LevelBytes> bytes = readLevelBytes(files[side]);
        if (!bytes) throw Failure(bytes.error().message);
        inputs[side] = {files[side], *bytes};
    }
    const Result<MergedFile> merged = mergeFiles(place, inputs, invocation.profile());
    const bool isForGit = invocation.has("as") || isCompanionFile(viewOf(*inputs[1].bytes.file));
    if (isForGit && (!merged || merged->dropsComments)) return mergeAsText(invocation, inputs);
    if (!merged) throw Failure(merged.error().message);
    writeMerged(invocation, *merged, place, inputs);
    if (merged->dropsComments) complain(output, R"(warning: the files' comments are dropped; "notes" keeps such text)");
    if (merged->profile && merged->profile->levels && !invocation.has("as"))
        complain(output, "note: what is kept beside a file of many levels is not merged with it");
    for (const std::string& warning : merged->warnings) complain(place, "warning: " + warning);
    return reportMerge(invocation, merged->conflicts);
}

}  // namespace

Command mergeCommand() {
    return {.name = "merge",
            .usage = "BASE OURS THEIRS [--as PATH] [--profile P] -o OUT",
            .summary = "Join two edits of one level, cell by cell and setting by setting.",
            .example = "base.json mine.json yours.json -o merged.json",
            .options = {placeOption(), profileOption(), outputOption("The file to write, which may be OURS.")},
            .takesManyFiles = true,
            .run = runMerge};
}

}  // namespace mw::cli
