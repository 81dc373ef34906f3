#pragma once

#include "core/base/random.h"
#include "core/model/board.h"

namespace mw::test {

/// The draws that make a random level. Draw once a statement, since compilers order arguments differently.
class Dice {
public:
    explicit Dice(Random& random) : random_(random) {}

    int between(int low, int high) { return low + random_.below(high - low + 1); }
    bool chance(int percent) { return random_.below(100) < percent; }

    template <class List>
    auto oneOf(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    Cell cellOn(const Board& board) {
        const int row = random_.below(board.height());
        return {row, random_.below(board.width())};
    }

protected:
    Random& random_;
};

}  // namespace mw::test
