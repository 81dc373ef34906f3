#include "app/pack/model/look_alikes.h"

#include "core/advice/twins.h"

namespace mw {

LookAlikes::LookAlikes(const OpenPack& pack) : pack_(pack) {
    connect(&pack, &OpenPack::changed, this, &LookAlikes::look);
    connect(&pack, &OpenPack::replaced, this, &LookAlikes::look);
}

void LookAlikes::setWanted(bool wanted) {
    isWanted_ = wanted;
    look();
}

const PackLevel* LookAlikes::of(const PackLevel& entry) const {
    const auto pair = pairs_.find(entry.path);
    if (pair == pairs_.end() || pair->revision != entry.revision) return nullptr;
    const PackLevel* other = pack_.find(pair->other);
    return other != nullptr && other->revision == pair->otherRevision ? other : nullptr;
}

void LookAlikes::look() {
    if (!isWanted_) return;
    std::vector<quint64> revisions;
    for (const PackLevel& entry : pack_.levels()) revisions.push_back(entry.revision);
    if (std::exchange(seen_, revisions) == revisions) return;
    std::vector<PackLevel> readable = pack_.levels();
    std::erase_if(readable, [](const PackLevel& entry) { return !entry.level; });
    job_.start([this, levels = std::move(readable)](const Job::Run& run) {
        std::vector<Sketch> sketches;
        for (const PackLevel& entry : levels)
            if (!run.stale()) sketches.emplace_back(entry.level->whole());
        const std::vector<std::optional<std::size_t>> twins = twinsAmong(sketches, run.stop());
        QHash<QString, Pair> found;
        for (std::size_t index = 0; index < twins.size(); ++index)
            if (const std::optional<std::size_t> twin = twins[index])
                found[levels[index].path] = {levels[index].revision, levels[*twin].path, levels[*twin].revision};
        run.post([this, found] {
            if (std::exchange(pairs_, found) != found) emit changed();
        });
    });
}

}  // namespace mw
