#pragma once

#include "core/rules/pieces.h"

namespace mw {

template <class S>
int countOnBoard(const Plan<typename S::Cells>& plan, const S& state, int quota) {
    const Catalog& catalog = plan.catalog;
    int count = 0;
    const std::optional<Layer> layer = catalog.quotaLayers[quota];
    if (layer)
        state.elementsOn(*layer).forEach([&](int cell) {
            count += catalog.typeOf(state.slot(cell)).quota == quota && leads(plan, state, cell, Layer::Pieces) ? 1 : 0;
        });
    else
        state.specials.forEach(
            [&](int cell) { count += catalog.specialQuotas[state.slot(cell).type] == quota ? 1 : 0; });
    return count;
}

inline constexpr Piece kRandomPiece{Token::Kind::Random};

/// A piece that is short of its quota comes next. Otherwise the draw is among those that their quotas allow.
template <class S>
MW_INLINE const Piece& drawWithinQuotas(Play<S>& play, const SpawnTable& table) {
    S& state = play.state;
    std::array<int, limits::kSpawnerChoices> weights;
    int total = 0;
    for (std::size_t choice = 0; choice < table.quotas.size(); ++choice) {
        bool isAllowed = true;
        if (const int index = table.quotas[choice]; index != kNoQuota) {
            const Quota& quota = play.plan.level.quotas[index];
            const bool isDue = state.movesPlayed >= state.quotas[index].allowedFrom;
            const int present = isDue || quota.least > 0 ? countOnBoard(play.plan, state, index) : 0;
            isAllowed = !reaches(present, quota.most) && !reaches(state.quotas[index].entered, quota.total);
            if (isAllowed && present < quota.least) return table.pieces[choice];
            isAllowed = isAllowed && isDue;
        }
        total += weights[choice] = isAllowed ? table.weights[choice] : 0;
    }
    if (total == 0) return kRandomPiece;
    int choice = 0;
    for (int drawn = state.refills.below(total); drawn >= weights[choice];) drawn -= weights[choice++];
    return table.pieces[choice];
}

/// The next piece of a source: from the script while it lasts, then from the spawner, and otherwise a `?`.
template <class S>
MW_INLINE const Piece& nextPiece(Play<S>& play, int source) {
    const Catalog& catalog = play.plan.catalog;
    if (!catalog.queues.empty())
        if (const int lane = play.plan.geometry.laneOf(source); play.state.queued[lane] < catalog.queues[lane].size())
            return catalog.queues[lane][play.state.queued[lane]++];
    const int spawner = play.plan.streams.nodes[source].spawner;
    if (spawner == kNoCell || catalog.spawners[spawner].totalWeight == 0) return kRandomPiece;
    const SpawnTable& table = catalog.spawners[spawner];
    return table.hasQuotas ? drawWithinQuotas(play, table) : table.draw(play.state.refills);
}

template <class S>
MW_INLINE void refillEvenly(Play<S>& play, const typename S::Cells& cells) {
    // The copy lets the generator stay in a register.
    Random random = play.state.refills;
    play.state.colors.fillDrawn(cells, [&, colors = play.plan.level.colors] { return random.below(colors); });
    play.state.refills = random;
}

/// Puts all of a source's next piece on a cell but its colour. Gives that, or 0 if it has none.
template <class S>
MW_OUTLINE int enterFromSource(Play<S>& play, int cell) {
    const auto& plan = play.plan;
    S& state = play.state;
    const Piece& piece = nextPiece(play, plan.streams.nodes[cell].source);
    if (piece.hasElement() || piece.special != Special::None) {
        placeSlot(play, cell, piece);
        if (const int quota = plan.catalog.quotaOf(piece); quota != kNoQuota)
            state.quotas[quota] = {state.quotas[quota].entered + 1, state.movesPlayed + plan.level.quotas[quota].every};
    }
    if (piece.kind == Token::Kind::Random) return plan.catalog.mix.draw(state.refills);
    return piece.kind == Token::Kind::Tile ? piece.color : 0;
}

template <class S>
MW_OUTLINE void refillByStreams(Play<S>& play, const typename S::Cells& empty) {
    const auto& plan = play.plan;
    S& state = play.state;
    const auto enter = [&](int cell) MW_INLINE_LAMBDA {
        if (plan.chosenRefills.has(cell)) return enterFromSource(play, cell);
        return plan.uses(Mechanic::ColorWeights) ? plan.catalog.mix.draw(state.refills)
                                                 : 1 + state.refills.below(plan.level.colors);
    };
    if constexpr (requires { state.colors.planes; })
        if (plan.refillsInBitOrder) return state.colors.fillMany(empty, enter);
    // Going through a set of ranks sorts the cells.
    typename S::Cells ranks;
    empty.forEach([&](int cell) { ranks.add(plan.streams.nodes[cell].rank); });
    ranks.forEach([&](int rank) {
        const int cell = plan.streams.order[rank];
        if (const int color = enter(cell); color != 0) state.colors.put(cell, color);
    });
}

template <class Cells>
MW_OUTLINE void recordRefill(Recorder& recorder, const Streams& streams, const Cells& filled) {
    for (const int cell : streams.order)
        if (filled.has(cell)) recorder.entered(cell);
}

/// Fills `empty`, the cells that new pieces can fall to, in the order of Streams::order.
template <class S>
MW_INLINE void refill(Play<S>& play, const typename S::Cells& empty) {
    const auto& plan = play.plan;
    if (plan.refillsBare || (plan.refillsEvenly && (empty & plan.chosenRefills).none()))
        refillEvenly(play, empty);
    else
        refillByStreams(play, empty);
    if (play.recorder != nullptr) recordRefill(*play.recorder, plan.streams, empty);
}

}  // namespace mw
