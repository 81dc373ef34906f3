#pragma once

#include "core/rules/pieces.h"

/// From a level's board to a state, and back.
namespace mw {

/// The board of the level as it is painted, with the `?` still empty.
template <class S>
MW_OUTLINE void setUp(Play<S>& play) {
    const auto& plan = play.plan;
    const Catalog& catalog = plan.catalog;
    play.state.moveLimit = moveBudget(plan.level);
    play.state.clock.deadline = isTimed(plan.level) ? plan.level.seconds * kSecond : 0;
    for (std::size_t goal = 0; goal < catalog.goals.size(); ++goal) {
        const GoalRule& rule = catalog.goals[goal];
        if (rule.kind != GoalRule::Kind::ClearElement)
            play.state.goalCounts[goal] = rule.kind == GoalRule::Kind::Cover ? plan.coverable.count() : rule.count;
    }
    for (const Layer layer : kLayers)
        plan.cells.forEach([&](int cell) {
            const Cell place = plan.geometry.cellAt(cell);
            const Cell part = plan.level.board.layer(layer)[place].part;
            Piece piece = catalog.layers[static_cast<int>(layer)][place];
            if (piece.kind == Token::Kind::Random) piece.kind = Token::Kind::Empty;
            if (piece.kind == Token::Kind::Element)
                placeElement(play, cell, piece.slot,
                             {static_cast<std::uint8_t>(part.row), static_cast<std::uint8_t>(part.column)});
            else
                placePiece(play, cell, piece);
            if (const int quota = catalog.quotaOf(piece); quota != kNoQuota && part == Cell{})
                ++play.state.quotas[quota].entered;
        });
    traceFeeding(play);
}

/// Turns drawn tiles of a dealt board into the specials that the player has brought.
template <class S>
MW_OUTLINE void addStartingSpecials(Play<S>& play, std::uint64_t seed) {
    const Level& level = play.plan.level;
    S& state = play.state;
    Random random(seed, Stream::Start);
    for (const Special special : level.start) {
        const auto room = bareTiles(state) - state.covers;
        if (room.none()) return;
        const int cell = room.pick([&](int count) { return random.below(count); });
        if (special == Special::Rainbow || hasColorlessSpecials(level.mode, level.rules)) state.colors.erase(cell);
        state.specials.add(cell);
        state.slot(cell) = Slot::of(special);
    }
}

template <class S>
MW_OUTLINE Board boardOf(const Plan<typename S::Cells>& plan, const S& state) {
    Board board = plan.level.board;
    plan.cells.forEach([&](int cell) {
        const Cell place = plan.geometry.cellAt(cell);
        for (const Layer layer : kLayers) {
            const bool isThere = state.elementsOn(layer).has(cell);
            if (!isThere && plan.level.board.layer(layer)[place].isEmpty()) continue;
            Token& token = board.layer(layer)[place];
            token = isThere ? plan.catalog.tokenOf(state.slot(cell, layer)) : Token{};
            if (!token.isLarge()) continue;
            const Part part = state.parts[static_cast<int>(layer)][cell];
            token.part = {part.row, part.column};
        }
        const Special special = state.specials.has(cell) ? state.slot(cell).special() : Special::None;
        if (state.colors.tiles.has(cell))
            board.pieces[place] = Token::tile(state.colors.at(cell), special);
        else if (special != Special::None)
            board.pieces[place] = Token::colorless(special);
        if (state.riders.has(cell))
            board.pieces[place] = board.pieces[place].carrying(plan.catalog.tokenOf(state.slot(cell)));
    });
    return board;
}

}  // namespace mw
