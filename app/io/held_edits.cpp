#include "app/io/held_edits.h"

#include <QFileInfo>
#include <algorithm>

#include "app/io/game_levels.h"
#include "core/formats/profile/item_supply.h"

namespace mw {
namespace {

bool isLostAlready(const FormatLoss& loss, const GameFile& file) {
    return std::any_of(file.losses.begin(), file.losses.end(), [&](const FormatLoss& old) {
        return old.message == loss.message && old.cells.size() >= loss.cells.size();
    });
}

/// Only a file that has such a code can hold it.
Level withoutPlaceholders(Level level) {
    for (const Layer layer : kLayers)
        for (Token& token : level.board.layer(layer))
            if (isPlaceholder(token.element)) token = layer == Layer::Pieces ? Token::random() : Token();
    std::erase_if(level.elements, [](const Element& element) { return isPlaceholder(element.name); });
    return level;
}

std::optional<Level> asNewFile(const Level& wanted, const GameSource& model, const PackRef& pack) {
    const Profile& profile = *model.profile;
    const auto written = [&](const Level& level) {
        return gameFileOf(level, profile, profile.blank.empty() ? model : GameSource(), 1, true);
    };
    Level level = withoutPlaceholders(wanted.pack == pack ? wanted : movedToPack(wanted, pack));
    Result<GameFile> file = written(level);
    if (!file) return std::nullopt;
    if (file->losses.empty()) return gamefile::withSupplyOf(std::move(level), file->readBack, profile);
    Level& given = file->readBack;
    if (given.mode != level.mode || given.board.width() != level.board.width() ||
        given.board.height() != level.board.height())
        return std::nullopt;
    std::tie(given.id, given.name, given.seed, given.extras) = std::tie(level.id, level.name, level.seed, level.extras);
    const Result<GameFile> again = written(given);
    return again && again->losses.empty() ? std::optional(std::move(given)) : std::nullopt;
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
    if (const Result<PackFile> folder = loadPackFile(QFileInfo(path).path(), source.profile))
        options.asSaved = [source, pack = folder->pack](const Level& level) { return asNewFile(level, source, pack); };
    return options;
}

}  // namespace mw
