#include "app/pack/model/pack_edits.h"

#include <QDir>
#include <QSet>

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/io/level_places.h"
#include "app/io/level_removal.h"
#include "app/render/tr.h"
#include "core/edit/convert.h"
#include "core/model/sort_key.h"

namespace mw {
namespace {

using Changes = std::vector<FileChange>;

/// Calls `visit` with the first part of each tuple, then the second of each, and so on.
template <class Visit, class... Tuples>
void forEachPart(const Visit& visit, Tuples&&... tuples) {
    const auto at = [&](auto index) { visit(std::get<decltype(index)::value>(tuples)...); };
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (at(std::integral_constant<std::size_t, Index>()), ...);
    }
    (std::make_index_sequence<std::tuple_size_v<EditableValues>>());
}

QByteArray digestOfLevel(const LevelBytes& bytes) {
    return digestOf(bytes.file.value_or(QByteArray()) + bytes.kept.value_or(QByteArray()));
}

/// It keeps the file as it was, and so is about as large as that.
class LevelChange {
public:
    using Change = std::function<Level(const Level&, Way)>;

    LevelChange(OpenPack& pack, QString text, QString path, Change change)
        : pack_(pack), text_(std::move(text)), path_(std::move(path)), changed_(std::move(change)) {}

    std::optional<Error> run(Way way) {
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

    /// Safe on any thread.
    std::optional<Error> changeFile(Way way, const PackFile& settings) {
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

private:
    OpenPack& pack_;
    QString text_;
    QString path_;
    Change changed_;
    std::weak_ptr<const Level> shown_;  ///< What it made of the level's tab.
    LevelBytes original_;
    QByteArray written_;  ///< The digest of what it made of the file.
};

/// It keeps only the values that differ.
LevelChange::Change valueChange(EditableValues before, EditableValues after) {
    const auto forgetIfSame = []<class Value>(Value& one, Value& other) {
        if (one != other) return;
        one = Value();
        other = Value();
    };
    forEachPart(forgetIfSame, before, after);
    return [from = std::move(before), to = std::move(after)](const Level& level, Way way) {
        Level result = way == Way::Forward ? withEditCarried(level, from, to) : withEditCarried(level, to, from);
        // A level gives up an element only while the pack has the same.
        const auto remains = [&result](const Element& own) {
            const Element* now = findElement(result, own.name);
            return now != nullptr && *now == own;
        };
        if (!std::all_of(level.elements.begin(), level.elements.end(), remains)) result.elements = level.elements;
        return result;
    };
}

/// `first`, and then what else tuning made of `before`, unless somebody has changed any of that since.
LevelChange::Change tuningChange(LevelChange::Change first, std::shared_ptr<const StoredLevel> before,
                                 std::shared_ptr<const StoredLevel> after) {
    return [change = std::move(first), old = std::move(before), tuned = std::move(after)](const Level& level, Way way) {
        const auto partsOf = [](auto& it) {
            return std::tie(it.board, it.goals, it.colorWeights, it.quotas, it.script);
        };
        const Level from = (way == Way::Forward ? old : tuned)->whole();
        const Level to = (way == Way::Forward ? tuned : old)->whole();
        Level result = change(level, way);
        if (partsOf(level) == partsOf(from)) partsOf(result) = partsOf(to);
        return result;
    };
}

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
Changes refitsFor(OpenPack& pack, const Pack& settings, const QString& text) {
    Changes changes;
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

/// Takes a level away and brings it back, and looks after the tabs.
class Removal {
public:
    Removal(OpenPack& pack, const QString& path)
        : pack_(pack), path_(path), removal_(path, removedFolder(pack.folder())) {}

    std::optional<Error> remove() {
        if (std::optional<Error> error = closeMovingTabs()) return error;
        Document* document = pack_.documentOf(path_);
        if (std::optional<Error> error = removal_.remove()) return error;
        if (document != nullptr && !document->isModified()) pack_.workspace().close(*document);
        return std::nullopt;
    }

    std::optional<Error> restore() {
        if (std::optional<Error> error = isRemoved() ? closeMovingTabs() : std::nullopt) return error;
        return removal_.restore();
    }

    bool isRemoved() const { return removal_.isRemoved(); }

private:
    /// In a file of many levels, the tabs from this place on would come to stand for other levels.
    std::optional<Error> closeMovingTabs() {
        const std::optional<int> index = indexInFile(path_);
        std::vector<Document*> moving;
        for (const auto& document : pack_.workspace().documents()) {
            const QString path = pack_.pathOf(document.get());
            if (!index || fileOfLevel(path) != fileOfLevel(path_) || indexInFile(path) < index) continue;
            if (document->isModified()) return fileError(path, "has unsaved edits; save or close it first");
            moving.push_back(document.get());
        }
        for (Document* document : moving) pack_.workspace().close(*document);
        return std::nullopt;
    }

    OpenPack& pack_;
    QString path_;
    LevelRemoval removal_;
};

/// The keys on either side of `place`, of levels that are not among `moving`.
std::pair<std::string, std::string> keysAround(const OpenPack& pack, int place, const QSet<QString>& moving) {
    const std::vector<PackLevel>& levels = pack.levels();
    const auto stays = [&](const PackLevel& entry) { return !moving.contains(entry.path); };
    const auto before = std::find_if(levels.rend() - place, levels.rend(), stays);
    const auto after = std::find_if(levels.begin() + place, levels.end(), stays);
    return {before == levels.rend() ? std::string() : before->sortKey,
            after == levels.end() ? std::string() : after->sortKey};
}

QString unusedPath(const QString& folder, const NewLevel& added, QSet<QString>& taken) {
    const std::string title = added.level.name.empty() ? "level" : added.level.name;
    QString path = added.stem.isEmpty() ? freeLevelPath(folder, title) : QDir(folder).filePath(added.stem + ".json");
    for (int number = 2; QFileInfo::exists(path) || taken.contains(path.toCaseFolded()); ++number)
        path =
            freeLevelPath(folder, QString::fromStdString(title).left(50).toStdString() + ' ' + std::to_string(number));
    taken.insert(path.toCaseFolded());
    return path;
}

QByteArray packFileBytes(const OpenPack& pack, const Pack& settings) {
    return QByteArray::fromStdString(writePack(settings, gameOf(pack.file().profile)));
}

/// Empty if the level's file already sorts between these two keys.
std::string orderFor(const OpenPack& pack, const QString& path, const std::string& after, const std::string& before,
                     const std::string& id) {
    const std::string own = sortKeyOf(path, {});
    const bool fits = pack.file().profile && sortsBefore(after, own) && (before.empty() || sortsBefore(own, before));
    return fits ? std::string() : sortKeyBetween(after, before, id);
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

bool changesAnything(const OpenPack& pack, const LevelEdit& edit) {
    const PackLevel* entry = pack.find(edit.path);
    return entry != nullptr && entry->level && (edit.tuned || editableParts(entry->level->settings()) != edit.after);
}

Level withEditCarried(Level level, const EditableValues& from, const EditableValues& to) {
    const auto carry = [](auto& value, const auto& old, const auto& wanted) {
        if (value == old) value = wanted;
    };
    forEachPart(carry, editableParts(level), from, to);
    return level;
}

void editLevels(OpenPack& pack, const QString& text, const std::vector<LevelEdit>& edits,
                PackSteps::Finished finished) {
    Changes changes;
    changes.reserve(edits.size());
    for (const LevelEdit& edit : edits) {
        if (!changesAnything(pack, edit)) continue;
        const std::shared_ptr<const StoredLevel>& before = pack.find(edit.path)->level;
        const LevelChange::Change values = valueChange(editableValues(before->settings()), edit.after);
        const auto change = std::make_shared<LevelChange>(
            pack, text, edit.path, edit.tuned ? tuningChange(values, before, edit.tuned) : values);
        changes.push_back({edit.path, [change](Way way) { return change->run(way); },
                           [change](Way way, const PackFile& settings) { return change->changeFile(way, settings); }});
    }
    pack.perform(text, std::move(changes), std::move(finished));
}

std::vector<LevelEdit> editsToMove(const OpenPack& pack, const QStringList& paths, int place) {
    std::vector<const PackLevel*> entries;
    QSet<QString> moving;
    for (const QString& path : paths)
        if (const PackLevel* entry = pack.find(path); entry != nullptr && entry->level) {
            entries.push_back(entry);
            moving.insert(path);
        }
    if (entries.empty()) return {};
    const int first = pack.indexOf(entries.front()->path);
    const int last = pack.indexOf(entries.back()->path);
    if (last - first + 1 == std::ssize(entries) && place >= first && place <= last + 1) return {};
    auto [key, next] = keysAround(pack, place, moving);
    std::vector<LevelEdit> edits;
    for (const PackLevel* entry : entries) {
        Level level = entry->level->settings();
        key = level.order = sortKeyBetween(key, next, level.id + sortKeyOf(entry->path, {}));
        edits.emplace_back(entry->path, level);
    }
    return edits;
}

QStringList addLevels(OpenPack& pack, const QString& text, std::vector<NewLevel> levels, int place) {
    QSet<QString> ids;
    for (const PackLevel& entry : pack.levels())
        if (entry.level) ids.insert(QString::fromStdString(entry.level->settings().id));
    QSet<QString> taken{packFilePath(pack.folder()).toCaseFolded()};
    const ProfileRef profile = pack.file().profile;
    auto [key, next] = keysAround(pack, place, {});
    Changes changes;
    QStringList paths;
    for (NewLevel& added : levels) {
        const QString path =
            profile ? nextGamePath(pack.folder(), profile, paths) : unusedPath(pack.folder(), added, taken);
        Level& level = added.level;
        if (level.id.empty() || ids.contains(QString::fromStdString(level.id))) level.id = newLevelId();
        ids.insert(QString::fromStdString(level.id));
        // The first levels of a pack sort by their files' names, as on the command line.
        if (!pack.levels().empty()) {
            level.order = orderFor(pack, path, key, next, level.id);
            key = sortKeyOf(path, level.order);
        }
        const auto add = [path, profile, stored = StoredLevel(std::move(level)),
                          removal = Removal(pack, path)](Way way) mutable {
            if (way == Way::Back) return removal.remove();
            if (removal.isRemoved()) return removal.restore();
            if (QFileInfo::exists(path) || bytesOfLevel(path).file)
                return std::optional(fileError(path, "is another file by now"));
            return profile ? saveGameLevel(stored.whole(), path, profile) : saveLevel(stored.whole(), path);
        };
        changes.push_back({path, add});
        paths << path;
    }
    pack.perform(text, std::move(changes));
    paths.removeIf([&pack](const QString& path) { return pack.find(path) == nullptr; });
    return paths;
}

QString removedFolder(const QString& packFolder) {
    return QDir(packFolder).filePath(".removed");
}

void removeLevels(OpenPack& pack, const QStringList& paths) {
    Changes changes;
    // The last first, so that the others keep their places in a file of many.
    QStringList ordered = paths;
    std::stable_sort(ordered.begin(), ordered.end(),
                     [](const QString& one, const QString& other) { return indexInFile(one) > indexInFile(other); });
    for (const QString& path : ordered) {
        const auto remove = [removal = Removal(pack, path)](Way way) mutable {
            return way == Way::Forward ? removal.remove() : removal.restore();
        };
        changes.push_back({path, remove});
    }
    pack.perform(counted(paths.size(), Tr::tr("Remove %1 level"), Tr::tr("Remove %1 levels")), std::move(changes));
}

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
    Changes changes = refitsFor(pack, settings, step);
    changes.push_back({path, change});
    pack.perform(step, std::move(changes));
    return std::nullopt;
}

}  // namespace mw
