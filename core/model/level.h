#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/battle.h"
#include "core/model/board.h"
#include "core/model/game_name.h"
#include "core/model/goal.h"
#include "core/model/limits.h"
#include "core/model/move.h"
#include "core/model/quota.h"
#include "core/model/rules.h"

namespace mw {

/// Random gives each player new tiles. Fixed gives everyone the board and the refills of the level's seed, and Pool
/// those of one of its `seeds`.
enum class Dealing : std::uint8_t { Random, Fixed, Pool };
template <>
struct EnumNames<Dealing> {
    static constexpr std::array names{"random", "fixed", "pool"};
};

/// The first pieces that enter one lane: a column, or a row when gravity points sideways.
struct RefillQueue {
    int lane = 0;
    std::vector<Token> pieces;
    Extras extras;

    friend bool operator==(const RefillQueue&, const RefillQueue&) = default;
};

/// What a tutorial fixes in advance.
struct Script {
    std::vector<RefillQueue> refills;
    std::vector<Move> moves;  ///< The only moves allowed, in order, until they run out.
    Extras extras;

    friend bool operator==(const Script&, const Script&) = default;
};

/// A value for the designer's game, which means nothing here.
struct Property {
    std::string name;
    std::string value;
    Extras extras;

    friend bool operator==(const Property&, const Property&) = default;
};

/// A remark for colleagues, pinned to a cell. It means nothing to a game.
struct Comment {
    Cell cell;
    std::string text;
    Extras extras;

    friend bool operator==(const Comment&, const Comment&) = default;
};

struct Pack;

/// A pack that never changes, or none. Its levels share one copy, and it compares by value.
class PackRef {
public:
    PackRef() = default;
    explicit PackRef(Pack pack);

    explicit operator bool() const { return pack_ != nullptr; }
    const Pack& operator*() const { return *pack_; }
    const Pack* operator->() const { return pack_.get(); }

    friend bool operator==(const PackRef& first, const PackRef& second);

private:
    std::shared_ptr<const Pack> pack_;
};

/// A whole level, as a plain value. Everything that plays, draws or exports a level needs nothing else.
struct Level {
    std::string id;
    std::string name;
    Mode mode = Mode::Swap;
    int rulesVersion = limits::kRulesVersion;
    int colors = 5;
    std::uint64_t seed = 0;
    Dealing deal = Dealing::Random;
    int moves = 0;    ///< 0 means no limit.
    int seconds = 0;  ///< 0 means no limit.
    std::vector<Goal> goals;
    std::array<int, 3> stars{};  ///< The score for one, two and three stars. All 0 means none are set.
    Rules rules = defaultRules(Mode::Swap);
    std::vector<Element> elements;  ///< Its own, which win over its pack's and built-in ones of the same name.
    std::vector<int> colorWeights;  ///< For deals and refills. A colour past its end weighs 1.
    std::vector<std::uint64_t> seeds;
    std::vector<Quota> quotas;
    std::vector<Booster> boosters;
    Board board;
    Script script;
    Battle battle;
    std::string notes;
    std::vector<Comment> comments;
    std::vector<std::string> tags;
    std::vector<Property> properties;
    std::string order;                 ///< Its sort key in a pack: see sort_key.h.
    std::optional<int> targetWinRate;  ///< How hard it is meant to be, in percent. A file writes 40 as 0.4.
    std::vector<GameName> names;       ///< Its own, which win over its pack's.
    Extras extras;
    PackRef pack;  ///< `rules` and `battle.heroes` already hold what it gives. Its elements and names are looked up.
    /// The specials that a player brings to one game. They belong to its replay: no file or fingerprint holds them.
    std::vector<Special> start;

    friend bool operator==(const Level&, const Level&) = default;
};

/// A level with the mode's default rules and a board full of `?`.
Level blankLevel(Mode mode, int width, int height);

/// The element that this name means in this level, or null.
const Element* findElement(const Level& level, std::string_view name);

/// Every element that the level can use: the built-in ones, as it defines them, then its pack's, then its own.
std::vector<const Element*> availableElements(const Level& level);

/// Those of them that the level or another of these names anywhere, in the same order.
std::vector<const Element*> usedElements(const Level& level);

/// What can happen in a game of the level, and what it would use if its mode allowed that.
Mechanics mechanicsOf(const Level& level);
/// What a file of the level lists under `requires`: also what its unused rules and elements need to be read back.
Mechanics requirementsOf(const Level& level);

/// Whether a spawner or a scripted refill may bring this piece.
bool canEnter(const Token& piece, const Level& level);

/// A drop goal without a target asks for any item. Elements that turn into each other by turns count as one.
bool asksFor(const Goal& goal, const Element& element, const Level& level);

/// The weight of each of the level's colours, of which at least one is above 0.
std::vector<int> weightsOfColors(const Level& level);

/// The seed of a player's game: `drawn` itself, or what the level's way of dealing makes of it.
std::uint64_t seedFor(const Level& level, std::uint64_t drawn);

/// The seed of the game that the editor shows.
inline std::uint64_t previewSeed(const Level& level) {
    return seedFor(level, level.seed);
}
/// Null if the level does not allow it.
const Booster* findBooster(const Level& level, BoosterType type);

/// What the game calls a colour ("2"), an element or a fighter, or null.
const GameName* findGameName(const Level& level, Subject type, std::string_view target);
/// The same for what a token shows: its colour or link kind, its element, or its special if it has no colour.
const GameName* findGameName(const Level& level, const Token& token);

inline bool runsClock(const Level& level) {
    return level.rules.clock && allows(level.mode, Mechanic::Clock);
}
/// Whether its games can be lost to the clock.
inline bool isTimed(const Level& level) {
    return runsClock(level) && level.seconds > 0;
}

/// The moves that the move limit allows, and where no clock runs the time limit too. 0 means no limit.
int moveBudget(const Level& level);

/// 0 to 3, for a game that was won with this score.
int starsFor(const Level& level, std::int64_t score);

}  // namespace mw
