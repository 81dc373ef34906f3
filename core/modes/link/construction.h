#pragma once

#include <optional>

#include "core/modes/link/kind_supply.h"
#include "core/modes/link/links.h"

namespace mw {

/// Longer than any game that is worth playing: 512 pairs, and a few thousand hits on covers.
using LinkLine = FixedVector<Action, 4096>;

/// By label: how often earlier attempts left that tile over. Such tiles are paired first.
using Urgency = std::array<std::uint8_t, kLabels>;

/// One attempt at a board that can be cleared. It plays the game on blanks, and gives each blank its kind just before
/// it is linked, so the moves that it made are a solution. It allocates nothing.
class Construction {
public:
    Construction(const LinkPlan& plan, const LinkState& start, const KindSupply& supply);

    /// Takes pairs until none links.
    void run(const Urgency& urgency, Random& random);
    /// Takes one pair, and says whether the supply allowed it.
    bool take(Action link, Random& random);

    int tilesLeft() const { return state_.colors.tiles.count(); }
    void blameLeftovers(Urgency& urgency) const;
    const LinkLine& line() const { return line_; }

    /// Gives the blanks of the starting board their kinds. Says whether the line then clears that board.
    bool finish(LinkState& board, Random& random);

private:
    struct Offer {
        int cell = kNoCell;
        int merit = 0;
    };

    std::optional<Action> choose(const Links& links, const Urgency& urgency, Random& random);
    Offer partnerFor(const Links& links, int cell, const Urgency& urgency, Random& random) const;
    int meritOf(int cell, const Urgency& urgency) const;
    bool mayPair(int a, int b) const;
    int originOf(int cell) const;
    bool beganSideBySide(int a, int b) const;
    KindSet kindsAround(int origin) const;
    int trappingKind(Action link, const KindSet& unwanted) const;
    int kindFor(Action link, Random& random) const;
    void name(int cell, int kind);

    const LinkPlan& plan_;
    LinkState state_;
    KindSupply supply_;
    LinkLine line_;
    bool hasPair_ = false;
    KindSet spare_;  ///< The kinds that a blank may take, to pair with a tile that has one.
    int digging_;
    std::array<std::uint8_t, LinkCells::kBits> dealt_{};  ///< By starting cell: its kind, once that is known.
    std::array<std::uint16_t, kLabels> exposedAt_{};      ///< By label: the move that first laid it bare, from 1.
};

}  // namespace mw
