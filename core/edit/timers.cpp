#include "core/edit/timers.h"

#include <algorithm>

#include "core/edit/large.h"

namespace mw {

std::optional<int> timerIn(const Board& board, const Region& region, LayerSet layers) {
    for (const Cell cell : clipped(region, board))
        for (const Layer layer : {Layer::Cover, Layer::Pieces, Layer::Floor})
            if (const Token& token = board.layer(layer)[cell]; layers.has(layer) && token.timer > 0)
                return token.countdown();
    return std::nullopt;
}

Level withTimers(Level level, const Region& region, int moves, LayerSet layers) {
    for (const Layer layer : kLayers) {
        if (!layers.has(layer)) continue;
        for (const Cell cell : withWholeElements(clipped(region, level.board), level.board, {layer}))
            if (Token& token = level.board.layer(layer)[cell]; token.timer > 0) {
                token.timer = std::clamp(moves, 1, limits::kTimer);
                token.timeLeft = 0;
            }
    }
    return level;
}

}  // namespace mw
