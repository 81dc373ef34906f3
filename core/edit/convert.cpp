#include "core/edit/convert.h"

#include <algorithm>

#include "core/edit/elements.h"
#include "core/edit/presets.h"
#include "core/model/pack.h"
#include "core/model/token_text.h"

namespace mw {

Board fitted(Board board, const Level& level) {
    for (const Layer layer : kLayers)
        for (Token& token : board.layer(layer)) token = fitted(std::move(token), level, layer);
    mapEnteringPieces(board, level, [&](const Token& piece) { return fitted(piece, level, Layer::Pieces); });
    return board;
}

void fitElements(Level& level, std::size_t first) {
    for (std::size_t index = first; index < level.elements.size(); ++index) {
        Element& element = level.elements[index];
        if (element.color > maxColors(level.mode)) element.color = 0;
        for (std::string* text : {&element.leaves, &element.emits})
            if (!text->empty() && !parseToken(*text, level)) text->clear();
    }
}

Level withMode(Level level, Mode mode) {
    if (mode == level.mode) return level;
    Extras unknownRules = std::move(level.rules.extras);
    level.mode = mode;
    level.rules = level.pack ? level.pack->rulesFor(mode) : defaultRules(mode);
    level.rules.extras = std::move(unknownRules);
    level.colors = std::min(level.colors, maxColors(mode));
    fitElements(level);
    level.board = fitted(level.board, level);
    level.script.moves.clear();
    for (RefillQueue& queue : level.script.refills)
        for (Token& piece : queue.pieces) piece = fitted(piece, level, Layer::Pieces);
    level.battle = hasCombat(mode) ? starterBattle(level.board.width()) : Battle{};
    return level;
}

Level startingFrom(Level level, const Board& board, int movesPlayed, int wave) {
    for (const Layer layer : kLayers) level.board.layer(layer) = board.layer(layer);
    if (level.moves > 0) level.moves = std::max(1, level.moves - movesPlayed);
    level.script = {};
    std::vector<Wave>& waves = level.battle.waves;
    if (wave > 0 && wave < static_cast<int>(waves.size())) waves.erase(waves.begin(), waves.begin() + wave);
    return level;
}

}  // namespace mw
