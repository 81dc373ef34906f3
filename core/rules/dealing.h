#pragma once

#include "core/rules/pieces.h"

// Dealing and shuffling for swap, battle and blast. `Judge` is the mode, which knows what a good board is:
//   unwanted(play)                       the tiles that would clear by themselves
//   findMoves(play)                      whether a move exists
//   plant(play, free, cell, color, out)  free cells near `cell` that would make a move if they had this colour
namespace mw {

template <class Judge, class S>
class Dealer {
public:
    using Cells = typename S::Cells;

    Dealer(Play<S>& play, std::uint64_t seed)
        : play_(play),
          colors_(play.state.colors),
          mix_(play.plan.catalog.mix),
          count_(mix_.size()),
          random_(seed, Stream::Deal) {}

    /// Each `?` has draws of its own, and repairs touch only the cells at fault. So painting one cell leaves the
    /// tiles far from it as they were.
    void deal() {
        const Cells& free = play_.plan.random;
        if (play_.plan.uses(Mechanic::ColorWeights))
            fillByWeight(free);
        else
            colors_.fillMany(free, [&](int cell) { return 1 + Random::scale(outputFor(cell, 0), count_); });
        if (!play_.plan.plain) play_.state.covers.forEach([&](int cell) { applyCover(play_, cell); });
        if (!repair(free, kPasses) && count_ > 1) repairFromCheckerboard(free);
        if (!Judge::findMoves(play_) && free.any()) plantMove(free);
    }

private:
    static constexpr int kPasses = 12;

    std::uint64_t outputFor(int cell, int attempt) const {
        const Cell place = play_.plan.geometry.cellAt(cell);
        return random_.at((attempt * limits::kSide + place.row) * limits::kSide + place.column);
    }

    /// An index among the colours that are dealt.
    int draw(int cell, int attempt) const { return mix_.pick(outputFor(cell, attempt)); }

    MW_OUTLINE void fillByWeight(const Cells& free) {
        colors_.fillMany(free, [&](int cell) { return mix_.color(draw(cell, 0)); });
    }

    void recolor(int cell, int color) {
        colors_.erase(cell);
        colors_.put(cell, color);
        if (play_.state.covers.has(cell)) applyCover(play_, cell);
    }

    /// Gives a cell the first colour, counting on from its draw, that leaves it out of a match. If there is none it
    /// keeps the draw, which moves the fault to where a later pass may mend it.
    void repairCell(int cell, int attempt) {
        const int first = draw(cell, attempt);
        for (int step = 0; step <= count_; ++step) {
            recolor(cell, mix_.color((first + step) % count_));
            if (!Judge::unwanted(play_).has(cell)) return;
        }
    }

    bool repair(const Cells& free, int passes) {
        for (int pass = 1;; ++pass) {
            Cells faulty = Judge::unwanted(play_) & free;
            if (faulty.none()) return true;
            if (pass > passes || count_ == 1) return false;
            while (faulty.any()) {
                const int cell = faulty.first();
                repairCell(cell, pass);
                faulty.remove(cell);
                faulty &= Judge::unwanted(play_);
            }
        }
    }

    /// With two colours, random boards almost never repair. A checkerboard has no match to begin with.
    MW_OUTLINE void repairFromCheckerboard(const Cells& free) {
        const int parity = Random::scale(random_.at(0), 2);
        for (const int attempt : {parity, parity + 1}) {
            free.forEach([&](int cell) {
                const Cell place = play_.plan.geometry.cellAt(cell);
                recolor(cell, mix_.color((place.row + place.column + attempt) % 2));
            });
            if (repair(free, kPasses * 2)) return;
        }
    }

    MW_OUTLINE void plantMove(const Cells& free) {
        constexpr int kMostTries = 200;
        const auto dealt = colors_;
        const Cells faults = Judge::unwanted(play_) & free;
        const std::vector<int>& cells = play_.plan.streams.order;
        const int size = static_cast<int>(cells.size());
        const int start = Random::scale(random_.at(1), size);
        for (int step = 0, tries = 0; step < size * count_ && tries < kMostTries; ++step) {
            const int cell = cells[(start + step / count_) % size];
            const int color = mix_.color((draw(cell, 0) + step) % count_);
            Judge::plant(play_, free, cell, color, [&](const Cells& planted) {
                ++tries;
                planted.forEach([&](int seedling) { recolor(seedling, color); });
                repair(free - planted, 2);
                if (((Judge::unwanted(play_) & free) - faults).none() && Judge::findMoves(play_)) {
                    tries = kMostTries;
                    return true;
                }
                free.forEach([&](int changed) { recolor(changed, dealt.at(changed)); });
                return false;
            });
        }
    }

    Play<S>& play_;
    ColorPlanes<Cells>& colors_;
    const ColorMix& mix_;
    int count_;
    Random random_;
};

}  // namespace mw
