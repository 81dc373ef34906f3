#include <algorithm>

#include "core/analysis/problems/review.h"
#include "core/modes/engine.h"

namespace mw {
namespace {

const char* fixForNoMove(Mode mode) {
    switch (typeOf(mode).gesture) {
    case Gesture::Tap: return "Paint a group, paint more ?, or lower the smallest group.";
    case Gesture::Link: return "Put two tiles of a kind where a path joins them.";
    case Gesture::Swap: break;
    }
    return "Paint tiles that a swap can match, or more ? for the deal to arrange.";
}

/// A small board costs little, and is where luck decides.
bool otherDealsHaveMoves(const Engine& own) {
    const Level& level = own.level();
    const int deals = level.deal == Dealing::Fixed ? 0 : 1 + 4'000 / (level.board.width() * level.board.height());
    const auto game = own.clone();
    for (int other = 1; other <= deals; ++other) {
        game->deal(seedFor(level, level.seed + other));
        game->open();
        if (game->tally().loss != Loss::NoMove) return true;
    }
    return false;
}

void reviewScript(Review& review, Engine& game) {
    const Level& level = review.level;
    if (level.script.moves.empty()) return;
    const auto firstIllegal = [&](std::uint64_t seed) -> std::optional<std::pair<int, Refusal>> {
        game.deal(seed);
        game.open();
        for (int index = 0; index < std::ssize(level.script.moves); ++index) {
            if (const std::optional<Refusal> refused = game.refusal(level.script.moves[index].untimed()))
                return std::pair(index, *refused);
            game.play(game.actionFor(level.script.moves[index]));
        }
        return std::nullopt;
    };
    constexpr int kOtherSeeds = 20;
    for (int other = 0; other <= (level.deal == Dealing::Fixed ? 0 : kOtherSeeds); ++other) {
        const auto illegal = firstIllegal(seedFor(level, level.seed + other));
        if (!illegal) continue;
        const Move& move = level.script.moves[illegal->first];
        const std::string title =
            "Forced move " + std::to_string(illegal->first + 1) + ", " + toText(move) + ", is illegal";
        std::vector<Cell> cells;
        for (const Cell cell : {move.from, move.to})
            if (move.hasCells() && level.board.contains(cell) && (cells.empty() || cells.back() != cell))
                cells.push_back(cell);
        if (other == 0)
            review.error("forced-move", title + ": " + describe(illegal->second) + '.',
                         "Record the moves again, or paint the tiles that this one needs.", cells);
        else
            review.warning("forced-move", title + " for some deals.",
                           "Fix the deal, or paint the tiles that it needs and script the refills.", cells);
        return;
    }
}

}  // namespace

void reviewOpening(Review& review) {
    const Level& level = review.level;
    const auto game = Engine::create(level);
    game->deal(previewSeed(level));
    std::vector<Cell> matched;
    for (const Group& match : game->highlights().matches)
        matched.insert(matched.end(), match.cells.begin(), match.cells.end());
    std::sort(matched.begin(), matched.end());
    if (!matched.empty())
        review.warning("ready-match", "The board starts with a match, which clears before the first move.",
                       "Change one of its tiles, or paint it as ?.", matched);

    game->open();
    const Tally& tally = game->tally();
    if (tally.loss == Loss::NoMove && otherDealsHaveMoves(*game))
        review.warning("no-move", "This seed's deal has no possible move.", fixForNoMove(level.mode));
    else if (tally.loss == Loss::NoMove)
        review.error("no-move", "There is no possible move.", fixForNoMove(level.mode));
    else if (tally.status == Status::Won)
        review.warning("won-at-once", "The level is won before the first move.",
                       "Paint the goals' targets, or raise their counts.");
    else if (tally.shuffles > 0)
        review.warning("opening-shuffle", "The board has no move, so the game starts with a shuffle.",
                       fixForNoMove(level.mode));
    if (swapsTiles(level.mode) && game->isPlaying() && !game->highlights().matches.empty())
        review.warning(
            "endless-cascade",
            "The opening cascade does not end, and is cut off after " + amountOf(limits::kRounds, "round") + '.',
            "Deal more colours.");
    reviewScript(review, *game);
}

}  // namespace mw
