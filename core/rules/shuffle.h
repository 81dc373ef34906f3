#pragma once

#include "core/base/fixed_vector.h"
#include "core/rules/dealing.h"

namespace mw {

/// Records a shuffle as motions: the tiles of each colour go, in order, to the cells that have it now.
template <class Cells, class Colors>
MW_OUTLINE void recordShuffle(Play<State<Cells, Colors>>& play, const Cells& free, const Colors& before) {
    std::vector<int> from;
    std::vector<int> to;
    for (Cells left = free; left.any();) {
        const int color = before.at(left.first());
        (before.of(color) & free).forEach([&](int cell) { from.push_back(cell); });
        (play.state.colors.of(color) & free).forEach([&](int cell) { to.push_back(cell); });
        left -= before.of(color);
    }
    play.recorder->rearranged(from, to);
    play.recorder->endStep(StepKind::Shuffle, 0);
}

/// Rearranges the plain, unpinned tiles so that there is a move and no match. See dealing.h for `Judge`.
template <class Judge, class S>
class Shuffler {
public:
    using Cells = typename S::Cells;

    explicit Shuffler(Play<S>& play)
        : play_(play),
          colors_(play.state.colors),
          random_(play.state.shuffler),
          before_(colors_),
          free_(bareTiles(play.state) - play.state.pinned) {}

    /// Gives up after kAttempts, and then leaves the board as it was.
    MW_OUTLINE bool shuffle() {
        for (int attempt = 0; attempt < kAttempts && free_.any(); ++attempt) {
            bag_.clear();
            free_.forEach([&](int cell) { bag_.push(static_cast<std::uint8_t>(before_.at(cell))); });
            const Cells planted = attempt < kPlainAttempts ? Cells{} : plantMove();
            if (layOut(planted) && Judge::findMoves(play_)) {
                if (play_.recorder != nullptr) recordShuffle(play_, free_, before_);
                return true;
            }
            colors_ = before_;
        }
        return false;
    }

private:
    static constexpr int kAttempts = 100;
    static constexpr int kPlainAttempts = 10;

    /// Where luck has not made a move, sets tiles of one colour aside for one. Returns their cells.
    Cells plantMove() {
        const int color = bag_[random_.below(bag_.size())];
        const int supply = (before_.of(color) & free_).count();
        const std::vector<int>& cells = play_.plan.streams.order;
        const int size = static_cast<int>(cells.size());
        const int start = random_.below(size);
        Cells planted;
        for (int step = 0; step < size && planted.none(); ++step)
            Judge::plant(play_, free_, cells[(start + step) % size], color, [&](const Cells& wanted) {
                if (wanted.count() <= supply) planted = wanted;
                return planted.any();
            });
        colors_.erase(planted);
        planted.forEach([&](int cell) {
            colors_.put(cell, color);
            bag_.take(static_cast<int>(std::find(bag_.begin(), bag_.end(), color) - bag_.begin()));
        });
        return planted;
    }

    /// Gives each cell the first tile, from a random place in the bag on, that makes no match there.
    bool layOut(const Cells& planted) {
        colors_.erase(free_ - planted);
        bool fits = true;
        (free_ - planted).forEach([&](int cell) { fits = fits && placeFromBag(cell); });
        return fits && (Judge::unwanted(play_) & planted).none();
    }

    bool placeFromBag(int cell) {
        const int start = random_.below(bag_.size());
        unsigned tried = 0;
        for (int step = 0; step < bag_.size(); ++step) {
            const int index = start + step < bag_.size() ? start + step : start + step - bag_.size();
            const int color = bag_[index];
            if ((tried >> color & 1U) != 0) continue;
            tried |= 1U << color;
            colors_.put(cell, color);
            if (!Judge::unwanted(play_).has(cell)) {
                bag_.take(index);
                return true;
            }
            colors_.erase(cell);
        }
        return false;
    }

    Play<S>& play_;
    ColorPlanes<Cells>& colors_;
    Random& random_;
    const ColorPlanes<Cells> before_;
    const Cells free_;
    FixedVector<std::uint8_t, Cells::kBits> bag_;
};

}  // namespace mw
