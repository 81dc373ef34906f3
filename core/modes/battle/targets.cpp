#include "core/modes/battle/targets.h"

namespace mw {

unsigned targetMask(const Wave& wave, int column, unsigned living) {
    for (const Line line : {Line::Near, Line::Middle, Line::Far}) {
        unsigned targets = 0;
        for (std::size_t index = 0; index < wave.enemies.size(); ++index)
            if (wave.enemies[index].line == line && wave.enemies[index].covers(column)) targets |= 1U << index;
        if ((targets & living) != 0) return targets & living;
    }
    return 0;
}

std::vector<int> columnTargets(const Wave& wave, int column, std::span<const FighterState> states) {
    unsigned living = ~0U;
    for (std::size_t index = 0; index < states.size(); ++index)
        if (states[index].health == 0) living &= ~(1U << index);
    const unsigned mask = targetMask(wave, column, living);
    std::vector<int> targets;
    for (int index = 0; index < static_cast<int>(wave.enemies.size()); ++index)
        if ((mask >> index & 1U) != 0) targets.push_back(index);
    return targets;
}

std::vector<int> openColumns(const Wave& wave, int columns) {
    std::vector<int> open;
    for (int column = 0; column < columns; ++column)
        if (targetMask(wave, column, ~0U) == 0) open.push_back(column);
    return open;
}

}  // namespace mw
