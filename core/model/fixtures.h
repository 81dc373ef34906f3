#pragma once

#include <optional>
#include <vector>

#include "core/model/extras.h"
#include "core/model/field.h"
#include "core/model/mapping.h"

namespace mw {

/// What a list under `board` says of itself. All else follows from its type's Fields: see Board::visitFixtures.
struct FixtureType {
    const char* key;
    int most;
    Mechanic mechanic;
    bool onEdge = false;    ///< It stands on the `side` of its `cell`, and belongs to the cells on both sides.
    bool distinct = false;  ///< A file with two on one `cell` is refused, since one of them would silently lose.
    bool isLayer = false;   ///< A file draws them as a grid, so they are kept row by row.
};

/// Stops swaps, falls, slides, link paths and clears beside an element. Runs, groups and specials cross it.
struct Wall {
    static constexpr FixtureType kType{"walls", 2 * limits::kCells + 2 * limits::kSide, Mechanic::Walls, true};

    Cell cell;
    Direction side = Direction::Right;  ///< Up or Left only on the board's edge, so that an edge has one spelling.
    Extras extras;

    friend bool operator==(const Wall&, const Wall&) = default;
};
template <>
struct Fields<Wall> {
    static void visit(const auto& row) {
        row({.key = "cell", .presence = Presence::Required}, &Wall::cell);
        row({.key = "side", .presence = Presence::Required}, &Wall::side);
    }
};

/// A piece that would fall out of `from` arrives on `to`. With an end missing it is a design error and does nothing.
struct Portal {
    static constexpr FixtureType kType{"portals", limits::kPortals, Mechanic::Portals};

    std::optional<Cell> from;
    std::optional<Cell> to;
    Extras extras;

    friend bool operator==(const Portal&, const Portal&) = default;
};
template <>
struct Fields<Portal> {
    static void visit(const auto& row) {
        row({.key = "from"}, &Portal::from);
        row({.key = "to"}, &Portal::to);
    }
};

struct SpawnChoice {
    Token piece;  ///< `?`, a tile, a special, or an element that falls.
    int weight = 1;
    Extras extras;

    friend bool operator==(const SpawnChoice&, const SpawnChoice&) = default;
};
template <>
struct Fields<SpawnChoice> {
    static void visit(const auto& row) {
        row({.key = "piece", .presence = Presence::Required}, &SpawnChoice::piece);
        row({.key = "weight", .range = {1, limits::kWeight}}, &SpawnChoice::weight);
    }
};

/// New pieces enter on this cell, even when `refill` is off, and nothing falls into it. No choices means `?`.
struct Spawner {
    static constexpr FixtureType kType{"spawners", limits::kCells, Mechanic::Spawners, false, true};

    Cell cell;
    std::vector<SpawnChoice> choices;
    Extras extras;

    friend bool operator==(const Spawner&, const Spawner&) = default;
};
template <>
struct Fields<Spawner> {
    static void visit(const auto& row) {
        row({.key = "cell", .presence = Presence::Required}, &Spawner::cell);
        row({.key = "choices", .range = {0, limits::kSpawnerChoices}}, &Spawner::choices);
    }
};

/// Items leave the board here. On a board without exits they leave at the far end of every lane.
struct Exit {
    static constexpr FixtureType kType{"exits", limits::kCells, Mechanic::Exits};

    Cell cell;
    Extras extras;

    friend bool operator==(const Exit&, const Exit&) = default;
};
template <>
struct Fields<Exit> {
    static void visit(const auto& row) { row({.key = "cell", .presence = Presence::Required}, &Exit::cell); }
};

/// After each move the piece on each cell, with its cover, goes to the next, and the last to the first.
struct Conveyor {
    static constexpr FixtureType kType{"conveyors", limits::kConveyors, Mechanic::Conveyors};

    std::vector<Cell> cells;
    Extras extras;

    friend bool operator==(const Conveyor&, const Conveyor&) = default;
};
template <>
struct Fields<Conveyor> {
    static void visit(const auto& row) {
        row({.key = "cells",
             .help = "In the order of travel. They need not touch.",
             .range = {0, limits::kCells},
             .presence = Presence::Required},
            &Conveyor::cells);
    }
};

/// The way that pieces leave one cell, in place of the level's gravity.
struct Pull {
    static constexpr FixtureType kType{"gravity", limits::kCells, Mechanic::CellGravity, false, false, true};

    Cell cell;
    Direction direction = Direction::Down;

    friend bool operator==(const Pull&, const Pull&) = default;
};
template <>
struct Fields<Pull> {
    static void visit(const auto& row) {
        row({.key = "cell"}, &Pull::cell);
        row({.key = "direction"}, &Pull::direction);
    }
};

/// The cells that a fixture names, in the order of its fields.
template <class Fixture>
std::vector<Cell> cellsOf(const Fixture& fixture) {
    std::vector<Cell> cells;
    forEachIn<Cell>(fixture, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

/// A copy with its cells, directions and tokens mapped, or nothing if it loses a cell.
template <class Fixture>
std::optional<Fixture> mappedCopy(Fixture fixture, const Mapping& mapping) {
    bool whole = true;
    forEachIn<Cell>(fixture, [&](Cell& cell) {
        const std::optional<Cell> to = mapping.cell(cell);
        whole = whole && to;
        cell = to.value_or(cell);
    });
    forEachIn<Direction>(fixture, [&](Direction& direction) { direction = mapping.orientation(direction); });
    forEachIn<Token>(fixture, [&](Token& token) { token = mapping.orientation(std::move(token)); });
    return whole ? std::optional(std::move(fixture)) : std::nullopt;
}

}  // namespace mw
