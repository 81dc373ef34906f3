#include "tests/core/support/boards.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "core/base/text.h"
#include "core/formats/level_json.h"
#include "core/model/footprint.h"
#include "core/model/token_text.h"
#include "core/modes/check_state.h"

namespace mw::test {

void draw(Level& level, const Rows& rows, Layer layer) {
    if (layer == Layer::Pieces)
        level.board = Board(static_cast<int>(splitWords(rows.front()).size()), static_cast<int>(rows.size()));
    for (const Cell cell : level.board.pieces.cells()) {
        const Result<Token> token = parseToken(splitWords(rows.at(cell.row)).at(cell.column), level, layer);
        if (!token) throw std::invalid_argument(token.error().message);
        level.board.layer(layer)[cell] = *token;
    }
    if (const std::optional<Error> error = joinParts(level.board.layer(layer)))
        throw std::invalid_argument(error->message);
}

Rows rowsOf(const Board& board, const Level& level, Layer layer) {
    Rows rows;
    for (int row = 0; row < board.height(); ++row) rows.push_back(rowText(board.layer(layer), row, level));
    return rows;
}

Level levelOf(Mode mode, const Rows& rows, std::vector<Element> elements) {
    Level level = blankLevel(mode, 1, 1);
    level.elements = std::move(elements);
    draw(level, rows);
    return level;
}

Level stillLevelOf(Mode mode, const Rows& rows, std::vector<Element> elements) {
    Level level = levelOf(mode, rows, std::move(elements));
    level.rules.refill = level.rules.slide = level.rules.shuffle = false;
    return level;
}

Level levelFrom(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(MATCHWRIGHT_SOURCE_DIR "/" + path).rdbuf();
    const Result<LoadedLevel> loaded = readLevel(bytes.str());
    if (!loaded) throw std::invalid_argument(path + ": " + loaded.error().message);
    return loaded->level;
}

Move moveOf(const std::string& text) {
    return parseMove(text).value();
}

Session::Session(Level played, const std::string& moves) : level(std::move(played)), game(level, level.seed, &turn) {
    for (const std::string_view move : splitWords(moves)) play(std::string(move));
}

const Turn& Session::play(const std::string& move) {
    if (const std::optional<Refusal> refused = game.play(moveOf(move), &turn))
        throw std::invalid_argument(move + ": " + describe(*refused));
    if (const std::string fault = checkState(game.engine()); !fault.empty())
        throw std::logic_error(move + ": " + fault);
    return turn;
}

const Step& Session::step(StepKind kind) const {
    for (const Step& candidate : turn.steps)
        if (candidate.kind == kind) return candidate;
    throw std::invalid_argument("the turn has no step " + std::string(nameOf(kind)));
}

}  // namespace mw::test
