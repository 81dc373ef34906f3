#include "app/pack/model/pack_file_edits.h"

#include "app/io/files.h"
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

/// Why the pack's file cannot be this, or be missing. `refits` counts on the changes of `refitsFor`.
std::optional<Error> faultOfPackFile(const OpenPack& pack, const std::optional<QByteArray>& bytes,
                                     bool refits = false) {
    PackRef wanted = pack.file().profile ? PackRef(pack.file().profile->game) : PackRef();
    if (bytes) {
        const Result<LoadedPack> read = readPack(viewOf(*bytes), gameOf(pack.file().profile));
        if (!read) return read.error();
        wanted = PackRef(read->pack);
    }
    for (const PackLevel& entry : pack.levels())
        for (const auto& stored : {entry.saved, entry.level != entry.saved ? entry.level : nullptr}) {
            if (!stored) continue;
            Level level = stored->whole();
            // The file of a level with unsaved edits stays as it is.
            const Document* document = stored != entry.level ? pack.documentOf(entry.path) : nullptr;
            const bool stays = document != nullptr && document->isModified();
            if (refits && !stays && losesColorless(level, *wanted)) level = withColoredSpecials(std::move(level));
            if (const Result<Level> followed = withChangedPack(level, wanted); !followed)
                return fileError(entry.fileName(), "could no longer be opened: " + followed.error().message);
        }
    return std::nullopt;
}

}  // namespace

std::optional<Error> faultOfSettings(const OpenPack& pack, const Pack& settings) {
    return faultOfPackFile(pack, packFileBytes(pack, settings), true);
}

std::optional<Error> changePackFile(OpenPack& pack, const Pack& settings, const QString& text) {
    if (std::optional<Error> fault = faultOfSettings(pack, settings)) return fault;
    const QString path = packFilePath(pack.folder());
    const std::optional<QByteArray> before = bytesIfThere(path);
    const std::optional<QByteArray> after = packFileBytes(pack, settings);
    const auto change = [&pack, path, before, after, isFirst = true](Way way) mutable -> std::optional<Error> {
        const auto& [from, to] = way == Way::Forward ? std::tie(before, after) : std::tie(after, before);
        if (bytesIfThere(path) != from) return fileError(path, "was changed by another program since, and stays so");
        // Levels may have come to use its elements since. A file that was broken before may be so again.
        if (!std::exchange(isFirst, false) && (!to || readPack(viewOf(*to)))) {
            pack.refresh();
            if (std::optional<Error> fault = faultOfPackFile(pack, to)) return fault;
        }
        if (to) {
            std::optional<Error> error = writeFile(path, *to, MayReplace::PackFile);
            if (way == Way::Back) pack.refresh();  // The levels that were refitted go back under these settings.
            return error;
        }
        return QFile::remove(path) ? std::nullopt : std::optional(fileError(path, "cannot be removed"));
    };
    if (before == after) return std::nullopt;
    const QString step = text.isEmpty() ? Tr::tr("Change pack settings") : text;
    std::vector<FileChange> changes = refitsFor(pack, settings, step);
    changes.push_back({path, change});
    pack.perform(step, std::move(changes));
    return std::nullopt;
}

}  // namespace mw
