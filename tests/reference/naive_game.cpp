#include "tests/reference/naive_game.h"

#include <algorithm>
#include <cstdlib>

namespace mw::naive {

Game::Game(const Level& level, Board dealt, std::uint64_t seed) : level_(level), board_(std::move(dealt)) {
    nextOutput(seed);
    refillState_ = nextOutput(seed);
    if (level.mode == Mode::Blast || matchesOn(board_).empty()) settle();
    if (level.mode != Mode::Blast) cascade({}, {});
}

Cells Game::tilesOf(int color) const {
    Cells tiles;
    for (const Cell cell : board_.pieces.cells())
        if (board_.pieces[cell].isTile() && board_.pieces[cell].color == color) tiles.insert(cell);
    return tiles;
}

void Game::addGroup(Round& round, const Cells& cells) {
    const auto size = std::ssize(cells);
    const auto extra = std::max<std::int64_t>(0, size - 3);
    score_ +=
        level_.rules.scoring == Scoring::SameGame ? (size - 2) * (size - 2) : (10 * size + 5 * extra * extra) * round_;
    round.matched.insert(cells.begin(), cells.end());
}

void Game::play(const Move& move) {
    Round round;
    round_ = 0;
    if (move.kind == Move::Kind::Tap) {
        round_ = 1;
        for (const Cells& group : groupsOn(board_, 1))
            if (group.contains(move.from)) addGroup(round, group);
        clear(round);
        return settle();
    }
    std::swap(board_.pieces[move.from], board_.pieces[move.to]);
    for (const auto& [cell, other] : {std::pair(move.from, move.to), std::pair(move.to, move.from)})
        if (board_.pieces[cell].special == Special::Rainbow) {
            round.blasted = tilesOf(board_.pieces[other].color);
            round.blasted.insert(cell);
            round.fired.insert(cell);
        }
    cascade(round, {move.to, move.from});
}

void Game::cascade(Round round, std::vector<Cell> swapped) {
    for (; round_ < limits::kRounds; round = {}, swapped.clear()) {
        const std::vector<Match> matches = matchesOn(board_);
        if (matches.empty() && round.blasted.empty()) return;
        ++round_;
        for (const Match& match : matches) {
            addGroup(round, match.cells);
            std::vector<Cell> room = inLaneOrder();
            std::erase_if(room,
                          [&](Cell cell) { return !match.cells.contains(cell) || isPinned(level_, board_, cell); });
            if (!level_.rules.specials || match.shape == Shape::Line3 || room.empty()) continue;
            std::vector<Cell> places = swapped;
            std::copy_if(room.begin(), room.end(), std::back_inserter(places),
                         [&](Cell cell) { return match.crossings.contains(cell); });
            places.push_back(room[(room.size() - 1) / 2]);
            const Special line = match.longestInRow > match.longestInColumn ? Special::Column : Special::Row;
            round.born.emplace_back(*std::find_first_of(places.begin(), places.end(), room.begin(), room.end()),
                                    match.shape == Shape::Line5
                                        ? Token::colorless(Special::Rainbow)
                                        : Token::tile(match.color, match.shape == Shape::Line4 ? line : Special::Bomb));
        }
        clear(round);
        settle();
    }
}

Cells Game::reachOf(const Round& round, Cell special) const {
    const Special kind = board_.pieces[special].special;
    if (kind == Special::Rainbow) {
        const auto untouched = [&](int color) {
            const Cells tiles = tilesOf(color);
            return std::count_if(tiles.begin(), tiles.end(), [&](Cell cell) {
                return !round.matched.contains(cell) && !round.blasted.contains(cell);
            });
        };
        int commonest = 1;
        for (int color = 2; color <= limits::kColors; ++color)
            if (untouched(color) > untouched(commonest)) commonest = color;
        return tilesOf(commonest);
    }
    Cells reach;
    for (const Cell cell : board_.pieces.cells()) {
        const int rows = std::abs(cell.row - special.row);
        const int columns = std::abs(cell.column - special.column);
        if (kind == Special::Row ? rows == 0 : kind == Special::Column ? columns == 0 : rows <= 1 && columns <= 1)
            reach.insert(cell);
    }
    return reach;
}

void Game::hit(Cell cell, Layer layer) {
    Token& token = board_.layer(layer)[cell];
    if (token.hits > 0 && --token.hits == 0) token = {};
}

void Game::clear(Round round) {
    const std::vector<Cell> cells = inLaneOrder();
    const auto isStruck = [&](Cell cell) { return round.matched.contains(cell) || round.blasted.contains(cell); };
    const auto isWaiting = [&](Cell cell) {
        return board_.pieces[cell].special != Special::None && isStruck(cell) && !round.fired.contains(cell) &&
               !isPinned(level_, board_, cell);
    };
    for (auto next = cells.begin(); (next = std::find_if(cells.begin(), cells.end(), isWaiting)) != cells.end();) {
        round.fired.insert(*next);
        round.blasted.insert(*next);
        round.blasted.merge(reachOf(round, *next));
    }

    Cells cleared;
    for (const Cell cell : cells)
        if (isStruck(cell) && !isPinned(level_, board_, cell) &&
            (board_.pieces[cell].isTile() || board_.pieces[cell].kind == Token::Kind::Special)) {
            cleared.insert(cell);
            if (!round.matched.contains(cell)) score_ += 10 * round_;
        }
    for (const Cell cell : cells) {
        const bool beside = std::any_of(kDirections.begin(), kDirections.end(), [&](Direction side) {
            return cleared.contains(neighbor(cell, side)) && !hasWall(board_, cell, neighbor(cell, side));
        });
        for (const Layer layer : kLayers) {
            const Element* element = elementOn(level_, board_, cell, layer);
            const bool on = layer == Layer::Cover ? isStruck(cell) : cleared.contains(cell);
            if (element != nullptr && ((element->hitByClearOn && on) || (element->hitByClearBeside && beside) ||
                                       (element->hitBySpecial && round.blasted.contains(cell))))
                hit(cell, layer);
        }
    }
    for (const Cell cell : cleared) board_.pieces[cell] = {};
    for (const auto& [cell, token] : round.born) board_.pieces[cell] = token;
}

}  // namespace mw::naive
