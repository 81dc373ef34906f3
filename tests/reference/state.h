#pragma once

#include <functional>
#include <map>
#include <string>

#include "core/base/random.h"
#include "tests/reference/feeding.h"

namespace mw::naive {

/// How often each rule has come into play, so that a test can prove what it has covered.
using Census = std::map<std::string, int>;

/// The colour of each tile that a round has cleared.
using ClearedTiles = std::map<Cell, int>;

/// Something that has happened to an element, and that it has a behaviour for.
struct Event {
    Trigger trigger = Trigger::Hit;
    Token token;  ///< The element as it was then.
    Bounds bounds;
    bool isGone = false;
};

/// A game's board and numbers, with the words that the rules use for what a cell holds. The level outlives it.
///
/// Two things that no player sees are kept in the tokens: a timer that was set in this turn has a negative `timeLeft`,
/// and a bomb between its two blasts has 1 for `hits`.
struct State {
    State(const Level& played, Board start, std::uint64_t seed);

    Token& piece(Cell cell) { return board.pieces[cell]; }
    const Token& piece(Cell cell) const { return board.pieces[cell]; }
    /// On the rider layer, the rider alone.
    Token token(Cell cell, Layer layer) const;
    void setToken(Cell cell, Layer layer, const Token& value);
    /// All the cells of the element that is on this one.
    Cells footprint(Cell cell, Layer layer) const;
    /// Whether it is the first of those in lane order.
    bool leads(Cell cell, Layer layer) const { return layout.first(footprint(cell, layer)) == cell; }
    /// Null if there is none.
    const Element* element(Cell cell, Layer layer = Layer::Pieces) const;
    /// The one colour whose clears hit the element, or 0.
    int colorThatHits(Cell cell, Layer layer) const;
    Cells tilesOf(int color) const;
    Cells copiesOf(const Element& kind) const;

    bool holdsSpecial(Cell cell) const { return piece(cell).special != Special::None; }
    /// Without a special or a rider.
    bool isPlainTile(Cell cell) const { return piece(cell).isTile() && !holdsSpecial(cell) && !piece(cell).hasRider(); }
    /// A tile or a special: what a clear removes.
    bool isClearable(Cell cell) const { return piece(cell).isTile() || holdsSpecial(cell); }
    /// An element that does not fall like a tile.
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
    /// Puts something new on its own layer, with its top left on the cell. A `?` takes its colour from the refill
    /// stream.
    void put(Cell cell, Token added);
    /// Writes a token on each of its cells.
    void layWhole(Cell corner, Layer layer, Token whole);
    void remove(Cell cell, Layer layer);
    /// Takes off an element that has broken, left or been used up, and counts it.
    void useUp(Cell cell, Layer layer);
    /// Queues an event for the element's behaviours.
    void raise(Cell cell, Layer layer, Trigger trigger, bool isGone);
    Layer layerOf(const Token& some) const {
        return some.isElement() ? findElement(level, some.element)->layer : Layer::Pieces;
    }
    void note(const std::string& rule) { ++census[rule]; }

    const Level& level;
    const Layout layout;
    const Feeding feeding;
    std::vector<int> colorLots;  ///< Each colour as often as it weighs.
    Board board;
    Random refills;
    Random shuffler;
    std::int64_t score = 0;
    std::map<int, std::size_t> queued;     ///< Scripted refills used, by lane.
    std::map<std::string, int> collected;  ///< By a goal's name for the thing.
    std::map<std::string, int> dropped;
    std::map<std::string, int> entered;    ///< By a quota's piece.
    std::map<std::string, int> enteredAt;  ///< The moves played when the last one did.
    int movesPlayed = 0;
    int movesGained = 0;
    int time = 0;  ///< Like the next two, in milliseconds.
    int timeGained = 0;
    std::vector<int> pairTimes;
    bool isDoomed = false;
    std::function<void(const ClearedTiles&)> onClear = [](const ClearedTiles&) {};
    Census census;

    /// What starts anew with each turn.
    struct ThisTurn {
        int round = 0;
        int exitPasses = 0;
        std::set<std::string> elementsHit;
        std::vector<Event> events;
        std::size_t eventsDone = 0;
    } turn;
};

}  // namespace mw::naive
