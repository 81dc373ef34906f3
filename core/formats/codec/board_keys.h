#pragma once

#include "core/formats/codec/described.h"

namespace mw::codec {

template <>
struct Keys<Wall> : DescribedKeys<Wall> {
    static void check(const JsonCursor& /*cursor*/, Wall& wall, const Context& context) {
        wall = normalized(std::move(wall), context.level.board);
    }
};

template <>
struct Keys<Board> {
    static void visit(const auto& keys, const Context& context) {
        if (!context.isExport()) {
            constexpr const char* kRows = "A string a row, with spaces between its tokens.";
            keys({"pieces", kRows, Presence::Required}, &Board::pieces, LayerRows{Layer::Pieces});
            keys({"floor", kRows}, &Board::floor, LayerRows{Layer::Floor});
            keys({"cover", kRows}, &Board::cover, LayerRows{Layer::Cover});
        }
        Board::visitFixtures([&]<class Fixture>(std::vector<Fixture> Board::*list, const FixtureType& type) {
            const Key key{.name = type.key, .mechanic = type.mechanic};
            const auto most = static_cast<std::size_t>(type.most);
            if constexpr (Fixture::kType.isLayer)
                keys(key, list, PullRows{});
            else if constexpr (Fixture::kType.distinct)
                keys(key, list, distinctBy("cell", &Fixture::cell, most));
            else
                keys(key, list, List<>{most});
        });
    }
    static void check(const JsonCursor& /*cursor*/, Board& board, const Context& /*context*/) {
        for (const Layer layer : kLayers)
            if (board.layer(layer).width() == 0) board.layer(layer) = Grid<Token>(board.width(), board.height());
    }
};

template <>
struct Keys<RefillQueue> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"lane", "A column, or a row if gravity points sideways.", Presence::Required}, &RefillQueue::lane,
             Number{0, limits::kSide - 1});
        keys({"pieces", "Tokens, the first to enter first.", Presence::Always}, &RefillQueue::pieces, PieceQueue{});
    }
};

template <>
struct Keys<Script> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"refills"}, &Script::refills, distinctBy("lane", &RefillQueue::lane, limits::kSide));
        keys({"moves", "Forced, in order."}, &Script::moves, List<MoveText>{limits::kForcedMoves});
    }
};

}  // namespace mw::codec
