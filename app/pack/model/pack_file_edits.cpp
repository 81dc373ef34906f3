#include "app/pack/model/pack_file_edits.h"

#include "app/io/files.h"
#include "app/jobs/for_each.h"
#include "app/pack/model/level_change.h"
#include "app/render/tr.h"
#include "core/edit/convert.h"

namespace mw {
namespace {

/// Whether these settings take away the colourless specials that the level has from its pack.
bool losesColorless(const Level& level, const Pack& settings) {
    return level.pack && level.rules.colorlessSpecials && level.pack->rulesFor(level.mode).colorlessSpecials &&
           !settings.rulesFor(level.mode).colorlessSpecials;
}

/// With tokens that can be read whether or not specials have a colour.
Level withColoredSpecials(Level level) {
    const bool rule = std::exchange(level.rules.colorlessSpecials, false);
    level = refitted(std::move(level));
    level.rules.colorlessSpecials = rule;
    return level;
}

/// What readies the pack's levels for these settings.
std::vector<FileChange> refitsFor(OpenPack& pack, const Pack& settings, const QString& text) {
    std::vector<FileChange> changes;
    for (const PackLevel& entry : pack.levels()) {
        if (!entry.level || !losesColorless(entry.level->settings(), settings)) continue;
        if (const Level level = entry.level->whole(); withColoredSpecials(level) == level) continue;
        const auto refit = [stored = entry.level](const Level& level, Way way) {
            if (way == Way::Forward) return withColoredSpecials(level);
            const auto tokensOf = [](auto& it) { return std::tie(it.board, it.script.refills, it.elements); };
            const Level before = stored->whole();
            const Level after = withColoredSpecials(before);
            Level result = level;
            if (tokensOf(level) == tokensOf(after)) tokensOf(result) = tokensOf(before);
            return result;
        };
        const auto change = std::make_shared<LevelChange>(pack, text, entry.path, refit);
        changes.push_back({entry.path, [change](Way way) { return change->run(way); }});
    }
    return changes;
}

QByteArray packFileBytes(const OpenPack& pack, const Pack& settings) {
    return QByteArray::fromStdString(writePack(settings, gameOf(pack.file().profile)));
}

/// Nothing else in a pack file decides whether a level can be read.
bool defineAlike(const Pack& one, const Pack& other) {
    return one.rules == other.rules && one.elements == other.elements && one.heroes == other.heroes;
}

}  // namespace

SettingsCheck::SettingsCheck(const OpenPack& pack, const Pack& settings)
    : SettingsCheck(pack, packFileBytes(pack, settings), true) {}

SettingsCheck::SettingsCheck(const OpenPack& pack, const std::optional<QByteArray>& bytes, bool refits,
                             const QHash<QString, FileStamp>& proven)
    : wanted_(pack.file().profile ? PackRef(pack.file().profile->game) : PackRef()) {
    if (bytes) {
        const Result<LoadedPack> read = readPack(viewOf(*bytes), gameOf(pack.file().profile));
        if (!read) {
            unreadable_ = read.error();
            return;
        }
        wanted_ = PackRef(read->pack);
    }
    const Pack none;
    if (defineAlike(pack.file().pack ? *pack.file().pack : none, wanted_ ? *wanted_ : none)) return;
    for (const PackLevel& entry : pack.levels())
        for (const auto& stored : {entry.saved, entry.level != entry.saved ? entry.level : nullptr}) {
            if (!stored || (!entry.tab && proven.value(entry.path, {-1, -1}) == entry.stamp)) continue;
            // The file of a level with unsaved edits stays as it is.
            const Document* document = stored != entry.level ? pack.documentOf(entry.path) : nullptr;
            trials_.push_back({entry.fileName(), stored, refits && (document == nullptr || !document->isModified())});
        }
}

std::optional<Error> SettingsCheck::fault(const std::function<bool()>& step) {
    forEachInParallel(trials_, [&](Trial& trial) {
        if (step && !step()) return;
        Level level = trial.level->whole();
        if (trial.isRefitted && losesColorless(level, *wanted_)) level = withColoredSpecials(std::move(level));
        if (const Result<Level> followed = withChangedPack(level, wanted_); !followed)
            trial.fault = fileError(trial.name, "could no longer be opened: " + followed.error().message);
    });
    for (const Trial& trial : trials_)
        if (trial.fault) return trial.fault;
    return unreadable_;
}

std::optional<Error> changePackFile(OpenPack& pack, const Pack& settings, const QString& text) {
    std::optional<Error> fault = SettingsCheck(pack, settings).fault();
    if (!fault) writeCheckedSettings(pack, settings, text);
    return fault;
}

void writeCheckedSettings(OpenPack& pack, const Pack& settings, const QString& text) {
    const QString path = packFilePath(pack.folder());
    const std::optional<QByteArray> before = bytesIfThere(path);
    const std::optional<QByteArray> after = packFileBytes(pack, settings);
    if (before == after) return;
    const QString step = text.isEmpty() ? Tr::tr("Change pack settings") : text;
    std::vector<FileChange> changes = refitsFor(pack, settings, step);
    // These can be read both before and after, so an undo or a redo has only the others to try.
    QHash<QString, FileStamp> proven;
    for (const PackLevel& entry : pack.levels())
        if (entry.saved) proven[entry.path] = entry.stamp;
    for (const FileChange& refit : changes) proven.remove(refit.path);
    const auto change = [&pack, path, before, after, proven, hasRefits = !changes.empty(),
                         isFirst = true](Way way) mutable -> std::optional<Error> {
        const auto& [from, to] = way == Way::Forward ? std::tie(before, after) : std::tie(after, before);
        if (bytesIfThere(path) != from) return fileError(path, "was changed by another program since, and stays so");
        // Levels may have come to use its elements since. A file that was broken before may be so again.
        if (!std::exchange(isFirst, false) && (!to || readPack(viewOf(*to)))) {
            hasRefits ? pack.refresh() : pack.refreshSoon();
            if (std::optional<Error> fault = SettingsCheck(pack, to, false, proven).fault()) return fault;
        }
        if (to) {
            std::optional<Error> error = writeFile(path, *to, MayReplace::PackFile);
            if (way == Way::Back && hasRefits) pack.refresh();  // Those levels go back under these settings.
            return error;
        }
        return QFile::remove(path) ? std::nullopt : std::optional(fileError(path, "cannot be removed"));
    };
    changes.push_back({path, change});
    pack.perform(step, std::move(changes));
}

}  // namespace mw
