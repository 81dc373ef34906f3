#include "app/pack/model/pack_listing.h"

#include <QFileInfo>
#include <atomic>

#include "app/io/level_places.h"
#include "app/jobs/for_each.h"
#include "core/model/replay.h"
#include "core/model/sort_key.h"

namespace mw {
namespace {

void showLevel(PackLevel& entry, std::shared_ptr<const StoredLevel> level) {
    static std::atomic<quint64> lastRevision = 0;
    entry.level = std::move(level);
    entry.revision = ++lastRevision;
    entry.sortKey = sortKeyOf(entry.path, entry.level ? entry.level->settings().order : std::string());
    entry.fingerprint = entry.level ? fingerprint(entry.level->whole()) : std::string();
}

FileStamp stampOf(const QString& path, const PackFile& pack) {
    const QFileInfo file(fileOfLevel(path));
    FileStamp stamp{file.lastModified().toMSecsSinceEpoch(), file.size()};
    if (const QFileInfo kept(pack.profile ? keptPathOf(path) : QString()); kept.exists())
        stamp = {stamp.first + kept.lastModified().toMSecsSinceEpoch(), stamp.second + kept.size()};
    return stamp;
}

/// Clears the path of a file that is no level.
void readEntry(PackLevel& entry, const PackFile& pack) {
    auto loaded = loadPackMember(entry.path, pack);
    if (!loaded) {
        entry.path.clear();
        return;
    }
    if (*loaded) {
        entry.hasComments = (*loaded)->hadComments;
        entry.saved = std::make_shared<const StoredLevel>(std::move((*loaded)->level));
    } else {
        entry.fault = causeOf(loaded->error(), entry.path);
    }
    showLevel(entry, entry.saved);
}

}  // namespace

QString PackLevel::title() const {
    const QString name = level ? QString::fromStdString(level->settings().name).simplified() : QString();
    return name.isEmpty() ? QFileInfo(path).completeBaseName() : name;
}

bool PackListing::readFiles(const PackFile& pack) {
    decltype(stamps_) stamps;
    std::vector<PackLevel> changed;
    std::vector<PackLevel> ready;
    QSet<QString> same;
    for (const QString& path : packMemberFiles(folder_, pack.profile)) {
        const FileStamp stamp = stamps[path] = stampOf(path, pack);
        if (stamps_.value(path, {-1, -1}) == stamp)
            same.insert(path);
        else if (const auto read = ahead_.find(path); read != ahead_.end() && read->stamp == stamp)
            ready.push_back(std::move(*read));
        else
            changed.push_back({.path = path, .stamp = stamp});
    }
    stamps_ = std::move(stamps);
    ahead_.clear();
    const auto dropped = std::erase_if(levels_, [&](const PackLevel& entry) { return !same.contains(entry.path); });
    if (!std::exchange(hasTaken_, false) && dropped == 0 && changed.empty() && ready.empty()) return false;
    forEachInParallel(changed, [&pack](PackLevel& entry) { readEntry(entry, pack); });
    for (std::vector<PackLevel>* entries : {&ready, &changed})
        for (PackLevel& entry : *entries)
            if (!entry.path.isEmpty()) levels_.push_back(std::move(entry));
    sort();
    return true;
}

QStringList PackListing::unread(const PackFile& pack) const {
    QStringList paths = packMemberFiles(folder_, pack.profile);
    paths.removeIf([&](const QString& path) {
        const auto read = ahead_.find(path);
        if (read == ahead_.end() && !stamps_.contains(path)) return false;
        return stampOf(path, pack) == (read != ahead_.end() ? read->stamp : stamps_.value(path));
    });
    return paths;
}

PackLevel PackListing::read(const QString& path, const PackFile& pack) {
    PackLevel reading{.path = path, .stamp = stampOf(path, pack)};
    readEntry(reading, pack);
    return reading;
}

void PackListing::take(PackLevel reading) {
    const int index = indexOf(reading.path);
    if (index < 0) return;
    stamps_[reading.path] = reading.stamp;
    levels_[index] = std::move(reading);
    hasTaken_ = true;
}

bool PackListing::showOpen(const QHash<QString, std::pair<std::shared_ptr<const Level>, bool>>& open) {
    bool changed = false;
    bool moved = false;
    for (PackLevel& entry : levels_) {
        const auto [tab, unsaved] = open.value(entry.path, {nullptr, false});
        changed = changed || unsaved != entry.unsaved;
        entry.unsaved = unsaved;
        if (std::exchange(entry.tab, tab) == tab) continue;
        const auto level = tab ? std::make_shared<const StoredLevel>(*tab) : entry.saved;
        if (level && entry.level && *level == *entry.level) {
            entry.level = level;
            continue;
        }
        const std::string key = entry.sortKey;
        showLevel(entry, level);
        changed = true;
        moved = moved || key != entry.sortKey;
    }
    if (moved) sort();
    return changed;
}

void PackListing::sort() {
    std::stable_sort(levels_.begin(), levels_.end(), [](const PackLevel& first, const PackLevel& second) {
        return comesBefore(first.sortKey, first.path, second.sortKey, second.path);
    });
    places_.clear();
    for (int index = 0; index < std::ssize(levels_); ++index) places_[levels_[index].path] = index;
}

}  // namespace mw
