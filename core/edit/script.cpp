#include "core/edit/script.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/edit/elements.h"
#include "core/model/token_text.h"

namespace mw {

int laneCount(const Level& level) {
    return isVertical(level.rules.gravity) ? level.board.width() : level.board.height();
}

int laneOf(const Level& level, Cell cell) {
    return isVertical(level.rules.gravity) ? cell.column : cell.row;
}

std::vector<Token> refillsOf(const Level& level, int lane) {
    for (const RefillQueue& queue : level.script.refills)
        if (queue.lane == lane) return queue.pieces;
    return {};
}

Level withRefills(Level level, int lane, std::vector<Token> pieces) {
    if (pieces.size() > limits::kQueue) pieces.resize(limits::kQueue);
    std::vector<RefillQueue>& queues = level.script.refills;
    auto queue = std::find_if(queues.begin(), queues.end(), [&](const RefillQueue& it) { return it.lane == lane; });
    if (queue == queues.end())
        queue = queues.insert(
            std::find_if(queues.begin(), queues.end(), [&](const RefillQueue& it) { return it.lane > lane; }),
            RefillQueue{lane});
    if (pieces.empty())
        queues.erase(queue);
    else
        queue->pieces = std::move(pieces);
    return level;
}

std::string refillText(const Level& level, int lane) {
    std::string text;
    for (const Token& piece : refillsOf(level, lane)) text += (text.empty() ? "" : " ") + toText(piece, level);
    return text;
}

Result<std::vector<Token>> parseRefills(std::string_view text, const Level& level) {
    std::vector<Token> pieces;
    for (const std::string_view word : splitWords(text)) {
        const Result<Token> piece = parseToken(word, level);
        if (!piece) return piece.error();
        if (!canEnter(*piece, level)) return Error{'"' + std::string(word) + "\" does not fall, so it cannot enter"};
        pieces.push_back(*piece);
    }
    if (pieces.size() > limits::kQueue)
        return Error{"a lane holds " + std::to_string(limits::kQueue) + " scripted pieces at most"};
    return pieces;
}

}  // namespace mw
