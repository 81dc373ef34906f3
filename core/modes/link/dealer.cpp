#include "core/modes/link/dealer.h"

#include "core/modes/link/construction.h"
#include "core/modes/link/impossibility.h"
#include "core/rules/shuffle.h"

namespace mw {
namespace {

/// An attempt costs about the square of the tiles, so every board gets about the same time.
int attemptsFor(const LinkState& board) {
    constexpr int kEffort = 6'500'000;
    const int tiles = board.colors.tiles.count() + 100;
    return std::min(kEffort / (tiles * tiles), 200);
}

/// A cover that only one kind can wear down would seal any other for good.
void layBlanksUnderCovers(const LinkPlan& plan, LinkState& board) {
    layBlanks(board, plan.random);
    Play<LinkState> play{plan, board};
    (board.covers & plan.random).forEach([&](int cell) {
        const Element& cover = plan.catalog.typeOf(board.slot(cell, Layer::Cover)).traits;
        if (cover.pins && cover.color != 0 && cover.color <= plan.level.colors) board.colors.put(cell, cover.color);
        applyCover(play, cell);
    });
}

class LinkDealer {
public:
    LinkDealer(const LinkPlan& plan, LinkState& board, std::uint64_t seed)
        : plan_(plan), board_(board), blanks_(board), random_(seed, Stream::Deal) {}

    LinkVerdict deal(const std::function<bool()>& stop) {
        const int attempts = attemptsFor(blanks_);
        for (int attempt = 0; attempt < attempts; ++attempt) {
            // Even counts are given up only when half of the attempts have failed with them.
            Construction construction(plan_, blanks_, supply(attempt >= attempts / 2));
            construction.run(urgency_, random_);
            construction.blameLeftovers(urgency_);
            if (keep(construction)) return verdict_;
            if (attempt == 0 && (hasUnpairedTile(plan_, blanks_) || unreachableTiles(plan_, blanks_).any()))
                return withProof(plan_.uses(Mechanic::ColoredElements) ? Deal::Proof::Unknown
                                                                       : Deal::Proof::Unsolvable);
            if (stop && stop()) return verdict_;
        }
        // On a large board this budget would not reach the end of one game.
        const int nodes = attempts * 40;
        if (nodes < 4 * blanks_.colors.tiles.count()) return verdict_;
        const LinkVerdict found = searchLinks(plan_, blanks_, {nodes, stop});
        if (found.proof != Deal::Proof::Solved) return withProof(found.proof);
        Construction construction(plan_, blanks_, supply(true));
        for (const Action link : found.line)
            if (!construction.take(link, random_)) break;
        keep(construction);
        return verdict_;
    }

private:
    KindSupply supply(bool loose) {
        KindSupply kinds = KindSupply::even(blanks_, plan_.level.colors, random_);
        if (loose) kinds.loosen(plan_.level.colors);
        return kinds;
    }

    /// Puts the attempt on the board if it is the best so far. Says whether it is a solution.
    bool keep(Construction& construction) {
        const int left = construction.tilesLeft();
        if (left >= fewestLeft_ && left > 0) return false;
        fewestLeft_ = left;
        board_ = blanks_;
        verdict_.line.assign(construction.line().begin(), construction.line().end());
        if (construction.finish(board_, random_)) verdict_.proof = Deal::Proof::Solved;
        return verdict_.proof == Deal::Proof::Solved;
    }

    LinkVerdict withProof(Deal::Proof proof) const { return {proof, verdict_.line}; }

    const LinkPlan& plan_;
    LinkState& board_;
    const LinkState blanks_;
    Random random_;
    Urgency urgency_{};
    LinkVerdict verdict_;
    int fewestLeft_ = LinkCells::kBits;
};

}  // namespace

LinkVerdict dealTiles(const LinkPlan& plan, LinkState& board, std::uint64_t seed, const std::function<bool()>& stop) {
    layBlanksUnderCovers(plan, board);
    return LinkDealer(plan, board, seed).deal(stop);
}

bool shuffleTiles(Play<LinkState>& play) {
    LinkState& state = play.state;
    const LinkCells free = bareTiles(state) - state.pinned;
    const KindSupply supply = KindSupply::of(state, free);
    const KindTable<LinkCells> before = state.colors;
    Urgency urgency{};
    for (int attempt = attemptsFor(state); attempt > 0 && free.any(); --attempt) {
        layBlanks(state, free);
        Construction construction(play.plan, state, supply);
        construction.run(urgency, state.shuffler);
        construction.blameLeftovers(urgency);
        if (construction.tilesLeft() > 0 || !construction.finish(state, state.shuffler)) continue;
        if (play.recorder != nullptr) recordShuffle(play, free, before);
        return true;
    }
    state.colors = before;
    return false;
}

}  // namespace mw
