#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/model/level.h"

namespace mw {

/// What a cell holds besides a colour: an element and its hits, or a special.
struct Slot {
    std::uint16_t type;
    std::uint8_t hits;
    Special special;
};

/// A token, compiled.
struct Piece {
    Token::Kind kind = Token::Kind::Empty;
    int color = 0;
    Slot slot{};
};

/// An element together with a token's attributes.
struct ElementType {
    Element traits;  ///< With the token's colour in place of the element's.
    Token token;
    int kind = 0;  ///< The same for all types of one element.
    Piece leaves;
    Piece emits;
    unsigned clearGoals = 0;  ///< A bit for each goal that it counts toward.
    unsigned collectGoals = 0;
    unsigned dropGoals = 0;
};

/// Room for the built-in elements, a level's and its pack's.
using ElementKinds = std::bitset<128>;

struct GoalRule {
    enum class Kind : std::uint8_t {
        Score,
        CollectColor,
        CollectSpecial,
        CollectElement,
        Drop,
        ClearElement,
        ClearColor,
        ClearTiles,
        Never,  ///< Its target names nothing.
    };

    Kind kind = Kind::Never;
    int target = 0;  ///< A colour or a Special.
    int count = 0;
    bool countsItems = false;  ///< Its targets leave at an exit.
};

struct SpawnTable {
    std::vector<Piece> pieces;
    std::vector<int> weights;
    int totalWeight = 0;
};

/// A level's names, turned into numbers and tables once, so that no move looks at a string.
class Catalog {
public:
    explicit Catalog(const Level& level);

    const ElementType& typeOf(Slot slot) const { return types[slot.type]; }
    Token tokenOf(Slot slot) const;

    std::vector<ElementType> types;
    std::vector<GoalRule> goals;
    std::array<Grid<Piece>, 3> layers;
    std::vector<SpawnTable> spawners;        ///< In the board's order.
    std::vector<std::vector<Piece>> queues;  ///< By lane, or empty if the script has none.

    bool collectsColors = false;

private:
    Piece compile(const Token& token, const Level& level);
    Piece compileProduct(const std::string& text, const Level& level);
    int typeFor(const Token& token, const Element& element, const Level& level);
    void compileRefills(const Level& level);
    void compileGoals(const Level& level);

    std::map<std::string, int> typeByToken_;
    std::map<std::string, int> kindByName_;
};

}  // namespace mw
