#include "tests/reference/naive_patterns.h"

#include <algorithm>
#include <map>

namespace mw::naive {
namespace {

int colorAt(const Board& board, Cell cell) {
    return board.contains(cell) && board.pieces[cell].isTile() ? board.pieces[cell].color : 0;
}

/// How many tiles like the one on `cell` follow it.
int alikeToward(const Board& board, Cell cell, Direction direction) {
    int count = 0;
    for (Cell next = neighbor(cell, direction); colorAt(board, next) == colorAt(board, cell);
         next = neighbor(next, direction))
        ++count;
    return count;
}

int runThrough(const Board& board, Cell cell, Direction direction) {
    return colorAt(board, cell) == 0
               ? 0
               : 1 + alikeToward(board, cell, direction) + alikeToward(board, cell, opposite(direction));
}

bool isMatched(const Board& board, Cell cell) {
    return runThrough(board, cell, Direction::Right) >= 3 || runThrough(board, cell, Direction::Down) >= 3;
}

/// Union-find over the members that touch and are of one colour.
std::vector<Cells> connect(const Board& board, const Cells& members) {
    std::map<Cell, Cell> parent;
    for (const Cell cell : members) parent[cell] = cell;
    const auto rootOf = [&](Cell cell) {
        while (parent[cell] != cell) cell = parent[cell];
        return cell;
    };
    for (const Cell cell : members)
        for (const Direction direction : {Direction::Right, Direction::Down})
            if (const Cell next = neighbor(cell, direction);
                members.contains(next) && colorAt(board, next) == colorAt(board, cell)) {
                const Cell a = rootOf(cell);
                const Cell b = rootOf(next);
                parent[std::max(a, b)] = std::min(a, b);
            }
    std::map<Cell, Cells> byRoot;
    for (const Cell cell : members) byRoot[rootOf(cell)].insert(cell);
    std::vector<Cells> groups;
    groups.reserve(byRoot.size());
    for (const auto& entry : byRoot) groups.push_back(entry.second);
    return groups;
}

Match describeMatch(const Board& board, const Cells& cells) {
    Match match{.color = colorAt(board, *cells.begin()), .cells = cells};
    int mostInsides = 0;
    for (const Cell cell : cells) {
        const int inRow = runThrough(board, cell, Direction::Right);
        const int inColumn = runThrough(board, cell, Direction::Down);
        if (inRow >= 3) match.longestInRow = std::max(match.longestInRow, inRow);
        if (inColumn >= 3) match.longestInColumn = std::max(match.longestInColumn, inColumn);
        if (inRow < 3 || inColumn < 3) continue;
        match.crossings.insert(cell);
        const auto isInside = [&](Direction way) {
            return alikeToward(board, cell, way) > 0 && alikeToward(board, cell, opposite(way)) > 0 ? 1 : 0;
        };
        mostInsides = std::max(mostInsides, isInside(Direction::Right) + isInside(Direction::Down));
    }
    const int longest = std::max(match.longestInRow, match.longestInColumn);
    if (longest == 4) match.shape = Shape::Line4;
    if (!match.crossings.empty()) match.shape = std::array{Shape::L, Shape::T, Shape::Cross}[mostInsides];
    if (longest >= 5) match.shape = Shape::Line5;
    return match;
}

bool isOpenForPaths(const Level& level, const Board& board, Cell cell) {
    if (board.contains(cell)) return board.pieces[cell].isEmpty() || board.pieces[cell].isHole();
    return level.rules.outsidePaths && cell.row >= -1 && cell.row <= board.height() && cell.column >= -1 &&
           cell.column <= board.width();
}

void walk(const Level& level, const Board& board, Link sofar, Direction direction, std::map<Cell, Link>& best) {
    for (;;) {
        const Cell next = neighbor(sofar.to, direction);
        if (hasWall(board, sofar.to, next)) return;
        sofar.to = next;
        ++sofar.length;
        if (!isOpenForPaths(level, board, next)) break;
        for (const Direction turn : kDirections)
            if (sofar.bends < 2 && isVertical(turn) != isVertical(direction))
                walk(level, board, {sofar.from, next, sofar.bends + 1, sofar.length}, turn, best);
    }
    if (sofar.from < sofar.to && colorAt(board, sofar.to) == colorAt(board, sofar.from)) {
        Link& known = best.try_emplace(sofar.to, sofar).first->second;
        known = std::min(known, sofar);
    }
}

}  // namespace

const Element* elementOn(const Level& level, const Board& board, Cell cell, Layer layer) {
    const Token& token = board.layer(layer)[cell];
    return token.isElement() ? findElement(level, token.element) : nullptr;
}

bool hasWall(const Board& board, Cell a, Cell b) {
    return std::any_of(board.walls.begin(), board.walls.end(), [&](const Wall& wall) {
        return wall.cell == std::min(a, b) && neighbor(wall.cell, wall.side) == std::max(a, b);
    });
}

bool isPinned(const Level& level, const Board& board, Cell cell) {
    const Element* cover = elementOn(level, board, cell, Layer::Cover);
    return cover != nullptr && cover->pins;
}

std::vector<Match> matchesOn(const Board& board) {
    Cells matched;
    for (const Cell cell : board.pieces.cells())
        if (isMatched(board, cell)) matched.insert(cell);
    std::vector<Match> matches;
    for (const Cells& group : connect(board, matched)) matches.push_back(describeMatch(board, group));
    return matches;
}

std::vector<Cells> groupsOn(const Board& board, int smallest) {
    Cells tiles;
    for (const Cell cell : board.pieces.cells())
        if (board.pieces[cell].isTile()) tiles.insert(cell);
    std::vector<Cells> groups = connect(board, tiles);
    std::erase_if(groups, [&](const Cells& group) { return std::ssize(group) < smallest; });
    return groups;
}

std::vector<Move> swapsOn(const Level& level, const Board& board) {
    const auto canMove = [&](Cell cell) {
        return board.contains(cell) && !isPinned(level, board, cell) &&
               (board.pieces[cell].isTile() || board.pieces[cell].kind == Token::Kind::Special);
    };
    std::vector<Move> moves;
    Board trial = board;
    for (const Cell from : board.pieces.cells())
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            const Cell to = neighbor(from, direction);
            if (!canMove(from) || !canMove(to) || hasWall(board, from, to)) continue;
            Token& a = trial.pieces[from];
            Token& b = trial.pieces[to];
            std::swap(a, b);
            const bool fires = !a.isTile() || !b.isTile() || (a.special != Special::None && b.special != Special::None);
            if (fires || isMatched(trial, from) || isMatched(trial, to)) moves.push_back(Move::pair(from, to));
            std::swap(a, b);
        }
    return moves;
}

std::vector<Link> linksOn(const Level& level, const Board& board) {
    std::vector<Link> links;
    for (const Cell from : board.pieces.cells()) {
        if (!board.pieces[from].isTile()) continue;
        std::map<Cell, Link> best;
        for (const Direction direction : kDirections) walk(level, board, {from, from}, direction, best);
        for (const auto& entry : best) links.push_back(entry.second);
    }
    return links;
}

}  // namespace mw::naive
