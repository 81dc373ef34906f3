#pragma once

#include "core/rules/pieces.h"

namespace mw {

template <class S>
int countOnBoard(const Plan<typename S::Cells>& plan, const S& state, int quota) {
    const Catalog& catalog = plan.catalog;
    int count = 0;
    (state.elements | state.riders).forEach([&](int cell) {
        count += catalog.typeOf(state.slot(cell)).quota == quota && leads(plan, state, cell, Layer::Pieces) ? 1 : 0;
    });
    state.specials.forEach([&](int cell) { count += catalog.specialQuotas[state.slot(cell).type] == quota ? 1 : 0; });
    return count;
}

/// A piece that is short of its quota comes next. Otherwise the draw is among those that their quotas allow.
template <class S>
MW_OUTLINE Piece drawWithinQuotas(Play<S>& play, const SpawnTable& table) {
    S& state = play.state;
    std::array<int, limits::kSpawnerChoices> weights;
    int total = 0;
    for (std::size_t choice = 0; choice < table.pieces.size(); ++choice) {
        bool isAllowed = true;
        if (const int index = table.quotas[choice]; index != kNoQuota) {
            const Quota& quota = play.plan.level.quotas[index];
            const int present = countOnBoard(play.plan, state, index);
            isAllowed = !reaches(present, quota.most) && !reaches(state.quotas[index].entered, quota.total);
            if (isAllowed && present < quota.least) return table.pieces[choice];
            isAllowed = isAllowed && state.movesPlayed >= state.quotas[index].allowedFrom;
        }
        total += weights[choice] = isAllowed ? table.weights[choice] : 0;
    }
    if (total == 0) return {Token::Kind::Random};
    int choice = 0;
    for (int drawn = state.refills.below(total); drawn >= weights[choice];) drawn -= weights[choice++];
    return table.pieces[choice];
}

/// The next piece of a source: from the script while it lasts, then from the spawner, and otherwise a `?`.
template <class S>
Piece nextPiece(Play<S>& play, int source) {
    const Catalog& catalog = play.plan.catalog;
    const int lane = play.plan.geometry.laneOf(source);
    if (!catalog.queues.empty() && play.state.queued[lane] < catalog.queues[lane].size())
        return catalog.queues[lane][play.state.queued[lane]++];
    const int spawner = play.plan.streams.nodes[source].spawner;
    if (spawner == kNoCell || catalog.spawners[spawner].totalWeight == 0) return {Token::Kind::Random};
    const SpawnTable& table = catalog.spawners[spawner];
    return table.hasQuotas ? drawWithinQuotas(play, table) : table.draw(play.state.refills);
}

template <class S>
MW_OUTLINE void refillByStreams(Play<S>& play, const typename S::Cells& empty) {
    const auto& plan = play.plan;
    S& state = play.state;
    const auto fill = [&](int cell) {
        const int source = plan.streams.nodes[cell].source;
        if (plan.streams.nodes[source].spawner == kNoCell && plan.catalog.queues.empty())
            return state.colors.put(cell, plan.catalog.mix.draw(state.refills));
        const Piece piece = nextPiece(play, source);
        placePiece(play, cell, piece);
        if (const int quota = plan.catalog.quotaOf(piece); quota != kNoQuota)
            state.quotas[quota] = {state.quotas[quota].entered + 1, state.movesPlayed + plan.level.quotas[quota].every};
    };
    if (plan.refillsInBitOrder) return empty.forEach(fill);
    // Sorting a few cells costs less than walking past all the others.
    FixedVector<int, S::Cells::kBits> ranks;
    empty.forEach([&](int cell) { ranks.push(plan.streams.nodes[cell].rank); });
    std::sort(ranks.begin(), ranks.end());
    for (const int rank : ranks) fill(plan.streams.order[rank]);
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
    if (!plan.refillsBare) {
        refillByStreams(play, empty);
    } else {
        // The copy lets the generator stay in a register.
        Random random = play.state.refills;
        play.state.colors.fill(empty, [&, colors = plan.level.colors](int) { return 1 + random.below(colors); });
        play.state.refills = random;
    }
    if (play.recorder != nullptr) recordRefill(*play.recorder, plan.streams, empty);
}

}  // namespace mw
