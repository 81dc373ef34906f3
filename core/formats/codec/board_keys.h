#pragma once

#include <set>

#include "core/base/text.h"
#include "core/formats/codec/token_codecs.h"

namespace mw::codec {

constexpr std::size_t kMostCells = std::size_t{limits::kSide} * limits::kSide;

template <>
struct Keys<Cell> {
    static void visit(const auto& keys, const Context& context) {
        keys("row", &Cell::row, Number{0, context.level.board.height() - 1}, Presence::Required);
        keys("column", &Cell::column, Number{0, context.level.board.width() - 1}, Presence::Required);
    }
};

/// A plain deserialiser has no null for an object, so an export puts a missing end at row -1, column -1.
struct PortalEnd {
    static void read(const JsonCursor& cursor, std::optional<Cell>& end, const Context& context) {
        const Json* row = cursor.value().find("row");
        if (context.isExport() && row != nullptr && row->text == "-1") return;
        OptionalRecord::read(cursor, end, context);
    }
    static Json write(const std::optional<Cell>& end, const std::optional<Cell>& base, const Context& context) {
        return OptionalRecord::write(context.isExport() ? end.value_or(Cell{-1, -1}) : end, base, context);
    }
};

/// A list in which no two records have the same `member`, since one of them would silently lose.
template <class Member>
struct DistinctList : List<> {
    Member member;
    const char* key;

    template <class T>
    void read(const JsonCursor& cursor, std::vector<T>& records, const Context& context) const {
        List<>::read(cursor, records, context);
        std::set<std::remove_reference_t<decltype(records.front().*member)>> seen;
        for (std::size_t index = 0; index < records.size(); ++index)
            if (!seen.insert(records[index].*member).second)
                cursor.items()[index].fail("an earlier entry has the same " + excerpt(key));
    }
};

template <class Member>
DistinctList<Member> distinctBy(const char* key, Member member, std::size_t most) {
    return {{most}, member, key};
}

template <>
struct Keys<Wall> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("cell", &Wall::cell, Record{}, Presence::Required);
        keys("side", &Wall::side, Plain{}, Presence::Required);
    }
    static void check(const JsonCursor& cursor, Wall& wall, const Context& context) {
        if (wall.side == Direction::Right || wall.side == Direction::Down) return;
        wall.cell = neighbor(wall.cell, wall.side);
        wall.side = opposite(wall.side);
        if (!context.level.board.contains(wall.cell))
            cursor.fail("a wall cannot stand on the board's top or left edge");
    }
};

template <>
struct Keys<Portal> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("from", &Portal::from, PortalEnd{});
        keys("to", &Portal::to, PortalEnd{});
    }
};

template <>
struct Keys<SpawnChoice> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("piece", &SpawnChoice::piece, NewPiece{}, Presence::Required);
        keys("weight", &SpawnChoice::weight, Number{1, limits::kWeight});
    }
};

template <>
struct Keys<Spawner> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("cell", &Spawner::cell, Record{}, Presence::Required);
        keys("choices", &Spawner::choices, List<>{limits::kSpawnerChoices});
    }
};

template <>
struct Keys<Exit> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("cell", &Exit::cell, Record{}, Presence::Required);
    }
};

template <>
struct Keys<Board> {
    static void visit(const auto& keys, const Context& context) {
        if (!context.isExport()) {
            keys("pieces", &Board::pieces, LayerRows{Layer::Pieces}, Presence::Required);
            keys("floor", &Board::floor, LayerRows{Layer::Floor});
            keys("cover", &Board::cover, LayerRows{Layer::Cover});
        }
        keys("walls", &Board::walls, List<>{2 * kMostCells});
        keys("portals", &Board::portals, List<>{limits::kPortals});
        keys("spawners", &Board::spawners, distinctBy("cell", &Spawner::cell, kMostCells));
        keys("exits", &Board::exits, List<>{kMostCells});
    }
    static void check(const JsonCursor& /*cursor*/, Board& board, const Context& /*context*/) {
        for (const Layer layer : kLayers)
            if (board.layer(layer).width() == 0) board.layer(layer) = Grid<Token>(board.width(), board.height());
    }
};

template <>
struct Keys<RefillQueue> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("lane", &RefillQueue::lane, Number{0, limits::kSide - 1}, Presence::Required);
        keys("pieces", &RefillQueue::pieces, PieceQueue{}, Presence::Always);
    }
};

template <>
struct Keys<Script> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("refills", &Script::refills, distinctBy("lane", &RefillQueue::lane, limits::kSide));
        keys("moves", &Script::moves, List<MoveText>{limits::kForcedMoves});
    }
};

}  // namespace mw::codec
