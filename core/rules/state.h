#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "core/base/fixed_vector.h"
#include "core/model/snapshot.h"
#include "core/rules/colors.h"
#include "core/rules/plan.h"

namespace mw {

/// What has happened in a game so far. No rule reads these: they are for playtests.
struct Feats {
    std::uint32_t specialsMade = 0;
    std::uint32_t specialsFired = 0;
    std::uint32_t combinations = 0;
    std::uint32_t cascades = 0;  ///< The rounds that followed a move's first.
};

/// The numbers of a game, which are the same for every width of cell set.
struct Tally {
    std::int64_t score = 0;
    Random refills;
    Random shuffler;
    int movesPlayed = 0;
    int moveLimit = 0;  ///< 0 means none.
    int shuffles = 0;
    int scriptedMoves = 0;  ///< How many of the forced moves are behind it.
    int movesGained = 0;
    Clock clock;
    Feats feats;
    Status status = Status::Playing;
    Loss loss = Loss::None;
    /// A bot's look ahead: nothing enters the board, so it learns nothing of the tiles to come.
    bool blind = false;
    bool doomed = false;    ///< A behaviour has lost the game, unless the same stage wins it.
    bool hasArmed = false;  ///< A bomb may be between its two blasts.
    std::array<std::uint8_t, kBoosterTypes.size()> boostersUsed{};
    /// For each goal, what is left to collect or drop, or how many of its elements are on the board.
    std::array<int, limits::kGoals> goalCounts{};
    std::array<std::uint8_t, limits::kSide> queued{};  ///< Scripted refills used, by lane.
};

inline void seedStreams(Tally& tally, std::uint64_t seed) {
    tally.refills = Random(seed, Stream::Refill);
    tally.shuffler = Random(seed, Stream::Shuffle);
}

struct QuotaCount {
    int entered = 0;      ///< Or painted.
    int allowedFrom = 0;  ///< The number of moves played.
};

/// How far a cell lies from the top left of its large element.
struct Part {
    std::uint8_t row;
    std::uint8_t column;
};

/// All that changes in a game. Fixed in size and trivially copyable.
template <class CellsType, class Colors = ColorPlanes<CellsType>>
struct State : Tally {
    using Cells = CellsType;

    Colors colors;
    Cells fed;  ///< New pieces can fall to here.
    Cells clearedThisTurn;
    std::array<Cells, 2> moves;  ///< The legal moves, in a form of the mode's choosing.

    // A plain level never touches what follows, so copies of its states stop here.
    Cells specials;  ///< With or without a colour.
    Cells elements;  ///< On the pieces layer.
    Cells riders;
    Cells floors;
    Cells covers;
    Cells standing;  ///< Elements that do not fall, and large ones, which fall in their own way.
    Cells timed;     ///< The elements and riders of the pieces layer that have a timer.
    Cells pinned;    ///< Under a cover that pins.
    Cells shielded;  ///< Under a cover that takes the hit in place of its piece.
    Cells sealed;    ///< Pinned by a cover that its tile cannot hit. Such a tile takes no part in matches.
    std::array<std::array<Slot, Cells::kBits>, 3> layerSlots{};  ///< By Layer; only meaningful where the masks say so.

    // Nor does a level without quotas and large elements touch these.
    std::array<QuotaCount, limits::kQuotas> quotas{};
    std::array<std::array<Part, Cells::kBits>, 3> parts{};  ///< By Layer, for the cells of large elements.

    MW_INLINE Cells occupied() const { return colors.tiles | specials | elements; }
    /// The pieces that are more than a colour.
    MW_INLINE Cells slotted() const { return specials | elements | riders; }
    /// Nothing falls into, out of or past these.
    MW_INLINE Cells anchored() const { return standing | pinned; }
    Cells& elementsOn(Layer layer) {
        return layer == Layer::Pieces  ? elements
               : layer == Layer::Floor ? floors
               : layer == Layer::Cover ? covers
                                       : riders;
    }
    const Cells& elementsOn(Layer layer) const {
        return layer == Layer::Pieces  ? elements
               : layer == Layer::Floor ? floors
               : layer == Layer::Cover ? covers
                                       : riders;
    }
    Slot& slot(int cell, Layer layer = Layer::Pieces) { return layerSlots[static_cast<int>(hostOf(layer))][cell]; }
    const Slot& slot(int cell, Layer layer = Layer::Pieces) const {
        return layerSlots[static_cast<int>(hostOf(layer))][cell];
    }
};

/// The tiles that take part in matches and groups.
template <class S>
MW_INLINE auto matchableColors(const Tables& tables, const S& state) {
    auto colors = state.colors;
    if (!tables.plain) colors.tiles -= state.sealed;
    return colors;
}

/// The bytes at the start of a state that a level can change.
template <class S>
std::size_t bytesInUse(const Tables& tables, const S& state) {
    if (tables.mechanics.hasAnyOf({Mechanic::Quotas, Mechanic::LargeElements})) return sizeof(S);
    const void* end = tables.plain ? static_cast<const void*>(&state.specials) : &state.quotas;
    return static_cast<std::size_t>(static_cast<const std::byte*>(end) - reinterpret_cast<const std::byte*>(&state));
}

template <class S>
void copyState(const Tables& tables, const S& from, S& to) {
    static_assert(std::is_trivially_copyable_v<S>);
    std::memcpy(static_cast<void*>(&to), &from, bytesInUse(tables, from));
}

/// The same for two states with the same board and the same draws to come.
template <class S>
MW_INLINE std::uint64_t hashOf(const Tables& tables, const S& state) {
    std::uint64_t hash = state.colors.hash() + state.refills.at(0) + state.shuffler.at(1);
    if (tables.plain) return hash;
    for (const Layer layer : kLayers) {
        const auto held =
            layer == Layer::Pieces ? state.elements | state.specials | state.riders : state.elementsOn(layer);
        held.forEach([&](int cell) {
            const auto slot = std::bit_cast<std::uint32_t>(state.slot(cell, layer));
            hash = Random::mix(hash + (std::uint64_t{slot} << 16) + 4 * cell + static_cast<int>(layer));
        });
    }
    if (tables.uses(Mechanic::Quotas))
        for (const QuotaCount& count : state.quotas)
            hash = Random::mix(hash + (static_cast<std::uint64_t>(count.entered) << 32) + count.allowedFrom);
    return hash;
}

class Recorder;

struct ClearedTile {
    int row;
    int column;
    int color;
};

/// For a mode that makes something of cleared tiles.
class ClearListener {
public:
    virtual void onClear(std::span<const ClearedTile> tiles, int round) const = 0;

protected:
    ~ClearListener() = default;
};

/// Something that has happened to an element, and that it has a behaviour for.
struct Event {
    std::uint16_t type;
    Trigger trigger;
    bool isGone;
    Part corner;  ///< From the board's top left.
};

/// A turn's events, in the order in which their behaviours run. What comes after the cap is dropped.
class Events {
public:
    void raise(const Event& event) {
        if (!list_.full()) list_.push(event);
    }
    bool arePending() const { return done_ != list_.size(); }
    Event take() { return list_[done_++]; }

private:
    int done_ = 0;
    FixedVector<Event, limits::kTriggers> list_;
};

/// One turn in progress: what every rule takes.
template <class StateType>
struct Play {
    using Cells = typename StateType::Cells;

    /// An element whose own hit does not come back to it.
    struct Actor {
        Cells cells;
        Layer layer;
    };

    /// As an aggregate, GCC would zero all of `events` on every move.
    Play(const Plan<Cells>& ofPlan, StateType& ofState, Recorder* ofRecorder = nullptr)
        : plan(ofPlan), state(ofState), recorder(ofRecorder) {}

    const Plan<Cells>& plan;
    StateType& state;
    Recorder* recorder;
    const ClearListener* listener = nullptr;
    int round = 0;
    int exitPasses = 0;
    const Actor* actor = nullptr;
    ElementKinds kindsHit;
    Events events;
};

}  // namespace mw
