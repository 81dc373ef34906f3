#pragma once

#include <map>
#include <string>

#include "core/base/random.h"
#include "tests/reference/feeding.h"

namespace mw::naive {

/// How often each rule has come into play, so that a test can prove what it has covered.
using Census = std::map<std::string, int>;

/// A game's board and numbers, with the words that the rules use for what a cell holds. The level outlives it.
struct State {
    State(const Level& played, Board start, std::uint64_t seed);

    Token& piece(Cell cell) { return board.pieces[cell]; }
    const Token& piece(Cell cell) const { return board.pieces[cell]; }
    /// Null if there is none.
    const Element* element(Cell cell, Layer layer = Layer::Pieces) const;
    /// The one colour whose clears hit the element, or 0.
    int colorThatHits(Cell cell, Layer layer) const;
    Cells tilesOf(int color) const;
    Cells copiesOf(const Element& kind) const;

    bool holdsSpecial(Cell cell) const { return piece(cell).special != Special::None; }
    /// A tile or a special: what a clear removes.
    bool isClearable(Cell cell) const { return piece(cell).isTile() || holdsSpecial(cell); }
    /// An element that does not fall.
    bool isStanding(Cell cell) const;
    bool isPinned(Cell cell) const;
    /// Nothing falls into, out of or past it.
    bool isAnchored(Cell cell) const { return isStanding(cell) || isPinned(cell); }
    /// Its cover takes the hit in place of its piece.
    bool isShielded(Cell cell) const;
    /// Pinned by a cover that its tile cannot hit.
    bool isSealed(Cell cell) const;
    bool isSwappable(Cell cell) const;
    /// The colour with which a cell takes part in matches, groups and links, or 0. It may be off the board.
    int matchColor(Cell cell) const;

    /// One of some cells, from the refill stream.
    Cell drawAmong(const Cells& cells);
    /// A `?` takes its colour from the refill stream.
    void put(Cell cell, Token token);
    void note(const std::string& rule) { ++census[rule]; }

    const Level& level;
    const Layout layout;
    const Feeding feeding;
    Board board;
    Random refills;
    Random shuffler;
    std::int64_t score = 0;
    std::map<int, std::size_t> queued;     ///< Scripted refills used, by lane.
    std::map<std::string, int> collected;  ///< By a goal's name for the thing.
    std::map<std::string, int> dropped;
    Census census;

    /// What starts anew with each turn.
    struct ThisTurn {
        int round = 0;
        int exitPasses = 0;
        std::set<std::string> elementsHit;
    } turn;
};

}  // namespace mw::naive
