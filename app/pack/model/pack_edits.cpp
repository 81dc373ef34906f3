#include "app/pack/model/pack_edits.h"

#include <QDir>
#include <QSet>

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/io/level_places.h"
#include "app/io/level_removal.h"
#include "app/pack/model/level_change.h"
#include "app/render/tr.h"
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

/// Empty if the level's file already sorts between these two keys.
std::string orderFor(const OpenPack& pack, const QString& path, const std::string& after, const std::string& before,
                     const std::string& id) {
    const std::string own = sortKeyOf(path, {});
    const bool fits = pack.file().profile && sortsBefore(after, own) && (before.empty() || sortsBefore(own, before));
    return fits ? std::string() : sortKeyBetween(after, before, id);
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

}  // namespace mw
