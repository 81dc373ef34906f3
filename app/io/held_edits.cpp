#include "app/io/held_edits.h"

#include <algorithm>

#include "app/io/game_levels.h"

namespace mw {
namespace {

bool isLostAlready(const FormatLoss& loss, const GameFile& file) {
    return std::any_of(file.losses.begin(), file.losses.end(), [&](const FormatLoss& old) {
        return old.message == loss.message && old.cells.size() >= loss.cells.size();
    });
}

}  // namespace

AdviceOptions keptToFile(AdviceOptions options, const QString& path) {
    const GameSource source = gameSourceOf(path);
    if (!source.profile) return options;
    options.holds = [source](const Level& before, const Level& after) {
        const Result<GameFile> old = gameFileOf(before, *source.profile, source, 1, false);
        if (!old || before == after) return true;
        const Result<GameFile> now = gameFileOf(after, *source.profile, source, 1, false);
        // A further change of what was lost before adds no loss, and changes no byte.
        return now && now->bytes != old->bytes &&
               std::all_of(now->losses.begin(), now->losses.end(),
                           [&](const FormatLoss& loss) { return isLostAlready(loss, *old); });
    };
    return options;
}

}  // namespace mw
