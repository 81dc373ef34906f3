#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/model/level.h"
#include "core/rules/color_mix.h"

namespace mw {

/// What a cell holds besides a colour: an element or a rider with its hits and its timer, or a special.
struct Slot {
    static constexpr std::uint8_t kFresh = 0x80;  ///< In `clock`: it was set during this turn, and does not count yet.

    std::uint16_t type;  ///< Or the Special.
    std::uint8_t hits;   ///< For a bomb, 1 between its two blasts.
    std::uint8_t clock;

    static constexpr Slot of(Special special) { return {static_cast<std::uint16_t>(special), 0, 0}; }
    constexpr Special special() const { return static_cast<Special>(type); }
    constexpr int timeLeft() const { return clock & ~kFresh; }
};

/// A token, compiled.
struct Piece {
    Token::Kind kind = Token::Kind::Empty;
    Special special = Special::None;
    bool hasRider = false;
    int color = 0;
    Slot slot{};  ///< Of its element or its rider.

    bool hasElement() const { return kind == Token::Kind::Element || hasRider; }
};

struct SpawnTable {
    std::vector<Piece> pieces;
    std::vector<int> weights;
    std::vector<int> quotas;  ///< For a spawner's pieces: the index of each one's quota, or kNoQuota.
    int totalWeight = 0;
    bool hasQuotas = false;

    const Piece& draw(Random& random) const {
        int choice = 0;
        for (int drawn = random.below(totalWeight); drawn >= weights[choice];) drawn -= weights[choice++];
        return pieces[choice];
    }
};

constexpr int kNoQuota = -1;
constexpr int kNoKind = -1;

/// A behaviour, compiled.
struct Reaction {
    Trigger on;
    Deed deed;
    Reach area;
    int radius;
    int count;
    int target = kNoKind;
    Layer targetLayer = Layer::Pieces;
    SpawnTable products;
};

enum class HitCause : std::uint8_t { ClearOn, ClearBeside, Special };
using HitCauses = EnumSet<HitCause>;

/// An element together with a token's attributes.
struct ElementType {
    Element traits;  ///< With the token's colour, size and timer in place of the element's, and without behaviours.
    Token token;
    int kind = 0;  ///< The same for all types of one element.
    Piece leaves;
    Piece emits;
    std::vector<Reaction> reactions;
    EnumSet<Trigger> triggers;
    EnumSet<Deed> deeds;
    std::uint16_t recolored = 0;  ///< The type that it is in the next colour, if it has one and recolours itself.
    Piece coat;                   ///< What it lays, if it coats.
    HitCauses hitBy;
    bool isLarge = false;
    bool onlyWears = false;  ///< A hit does nothing but take one of its hits.
    int quota = kNoQuota;
    unsigned clearGoals = 0;  ///< A bit for each goal that it counts toward.
    unsigned collectGoals = 0;
    unsigned dropGoals = 0;
    unsigned coverGoals = 0;

    /// The collect goals that its going serves.
    unsigned goalsOnGoing() const { return deeds.has(Deed::Collect) ? 0 : collectGoals; }
    std::uint8_t freshClock() const { return traits.timer > 0 ? traits.timer | Slot::kFresh : 0; }
};

/// Room for the built-in elements, a level's and its pack's.
using ElementKinds = std::bitset<128>;

struct GoalRule {
    enum class Kind : std::uint8_t {
        Score,
        CollectColor,
        CollectSpecial,
        CollectCombination,
        CollectElement,
        Drop,
        ClearElement,
        ClearColor,
        ClearTiles,
        Cover,
        Never,  ///< Its target names nothing.
    };

    Kind kind = Kind::Never;
    int target = 0;  ///< A colour.
    int count = 0;
    bool countsItems = false;  ///< Its targets leave at an exit.
    SpecialTarget specials{};
};

/// A level's names, turned into numbers and tables once, so that no move looks at a string.
class Catalog {
public:
    explicit Catalog(const Level& level);

    const ElementType& typeOf(Slot slot) const { return types[slot.type]; }
    Token tokenOf(Slot slot) const;
    int quotaOf(const Piece& piece) const {
        return piece.hasElement() ? typeOf(piece.slot).quota : specialQuotas[static_cast<int>(piece.special)];
    }

    std::vector<ElementType> types;
    std::vector<GoalRule> goals;
    std::array<Grid<Piece>, 3> layers;
    std::vector<SpawnTable> spawners;           ///< In the board's order.
    std::vector<std::vector<Piece>> queues;     ///< By lane, or empty if the script has none.
    std::map<EffectSite, Reaction> placements;  ///< The enemies' effects that place something.

    std::array<int, EnumNames<Special>::names.size()> specialQuotas{};
    std::array<std::optional<Layer>, limits::kQuotas> quotaLayers{};  ///< Nothing for a special's.
    /// By layer: what hits any of its types, and whether that hits them all alike.
    std::array<HitCauses, 3> hitBy{};
    std::array<bool, 3> areHitAlike{true, true, true};
    LayerSet timedLayers;
    bool hasSwapTriggers = false;
    ColorMix mix;
    bool collectsColors = false;
    bool hasFallingLarge = false;

private:
    Piece compile(const Token& token, const Level& level);
    Piece compileProduct(const std::string& text, const Level& level);
    int typeFor(const Token& token, const Element& element, const Level& level);
    int kindOf(const std::string& name);
    void completeType(std::size_t index, const Level& level);
    std::optional<Reaction> compileBehavior(const Behavior& behavior, const Token& actor, const Level& level);
    void sumUpTypes();
    void compilePlacements(const Level& level);
    void compileQuotas(const Level& level);
    void compileRefills(const Level& level);
    void compileGoals(const Level& level);

    std::map<std::string, int> typeByToken_;
    std::map<std::string, int> kindByName_;
};

}  // namespace mw
