#include "tests/reference/matches.h"

namespace mw::naive {
namespace {

/// How many tiles like the one on `cell` follow it.
int alikeToward(const State& state, Cell cell, Direction direction) {
    const int color = state.matchColor(cell);
    int count = 0;
    for (cell = neighbor(cell, direction); state.matchColor(cell) == color; cell = neighbor(cell, direction)) ++count;
    return count;
}

/// 0 if it is shorter than three.
int runThrough(const State& state, Cell cell, Direction direction) {
    const int length = 1 + alikeToward(state, cell, direction) + alikeToward(state, cell, opposite(direction));
    return length >= 3 ? length : 0;
}

bool isInSquare(const State& state, Cell cell) {
    const auto isAlike = [&](Cell other) { return state.matchColor(other) == state.matchColor(cell); };
    if (!state.level.rules.flyers) return false;
    for (const int row : {cell.row - 1, cell.row + 1})
        for (const int column : {cell.column - 1, cell.column + 1})
            if (isAlike({row, cell.column}) && isAlike({cell.row, column}) && isAlike({row, column})) return true;
    return false;
}

/// Splits cells into those that touch and are of one colour, or of none. Walls do not part them.
std::vector<Cells> connect(const State& state, Cells left) {
    std::vector<Cells> groups;
    while (!left.empty()) {
        std::vector<Cell> group{*left.begin()};
        left.erase(left.begin());
        for (std::size_t next = 0; next < group.size(); ++next)  // NOLINT(modernize-loop-convert): it grows.
            for (const Direction side : kDirections) {
                const Cell cell = neighbor(group[next], side);
                if (state.matchColor(cell) == state.matchColor(group[0]) && left.erase(cell) > 0) group.push_back(cell);
            }
        groups.emplace_back(group.begin(), group.end());
    }
    return groups;
}

bool earns(const Rules& rules, int size, int threshold) {
    return rules.specials && threshold > 0 && size >= threshold;
}

Shape crossingShape(const State& state, const Cells& crossings) {
    int mostInsides = 0;
    for (const Cell cell : crossings) {
        int insides = 0;
        for (const Direction way : {Direction::Right, Direction::Down})
            if (alikeToward(state, cell, way) > 0 && alikeToward(state, cell, opposite(way)) > 0) ++insides;
        mostInsides = std::max(mostInsides, insides);
    }
    return std::array{Shape::L, Shape::T, Shape::Cross}[mostInsides];
}

Match describeMatch(const State& state, const Cells& cells) {
    Match match{.color = state.matchColor(*cells.begin()), .cells = cells};
    int widest = 0;
    int tallest = 0;
    bool hasSquare = false;
    for (const Cell cell : cells) {
        const int inRow = runThrough(state, cell, Direction::Right);
        const int inColumn = runThrough(state, cell, Direction::Down);
        widest = std::max(widest, inRow);
        tallest = std::max(tallest, inColumn);
        if (inRow > 0 && inColumn > 0) match.crossings.insert(cell);
        hasSquare |= isInSquare(state, cell);
    }
    const int longest = std::max(widest, tallest);
    const bool crosses = !match.crossings.empty();
    match.shape = longest >= 5   ? Shape::Line5
                  : crosses      ? crossingShape(state, match.crossings)
                  : longest == 4 ? Shape::Line4
                  : hasSquare    ? Shape::Square
                                 : Shape::Line3;

    const Rules& rules = state.level.rules;
    const bool isUpright = widest == tallest ? isVertical(state.layout.down()) : tallest > widest;
    if (earns(rules, longest, rules.rainbowAt))
        match.leaves = Special::Rainbow;
    else if (crosses && earns(rules, static_cast<int>(cells.size()), rules.bombAt))
        match.leaves = Special::Bomb;
    else if (earns(rules, longest, rules.lineAt))
        match.leaves = isUpright ? Special::Row : Special::Column;
    else if (rules.specials && hasSquare)
        match.leaves = Special::Flyer;
    return match;
}

Special leftByGroup(const Rules& rules, const Cells& cells) {
    const int size = static_cast<int>(cells.size());
    if (earns(rules, size, rules.rainbowAt)) return Special::Rainbow;
    if (earns(rules, size, rules.bombAt)) return Special::Bomb;
    if (!earns(rules, size, rules.lineAt)) return Special::None;
    const auto [left, right] =
        std::minmax_element(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.column < b.column; });
    return right->column - left->column > cells.rbegin()->row - cells.begin()->row ? Special::Row : Special::Column;
}

}  // namespace

bool isMatched(const State& state, Cell cell) {
    return state.matchColor(cell) != 0 && (runThrough(state, cell, Direction::Right) > 0 ||
                                           runThrough(state, cell, Direction::Down) > 0 || isInSquare(state, cell));
}

std::vector<Match> matchesOn(const State& state) {
    std::vector<Match> matches;
    for (const Cells& cells : connect(state, state.layout.where([&](Cell cell) { return isMatched(state, cell); })))
        matches.push_back(describeMatch(state, cells));
    return matches;
}

std::vector<Match> groupsOn(const State& state, int smallest) {
    std::vector<Match> groups;
    for (const Cells& cells :
         connect(state, state.layout.where([&](Cell cell) { return state.matchColor(cell) != 0; })))
        if (std::ssize(cells) >= smallest)
            groups.push_back({.color = state.matchColor(*cells.begin()),
                              .cells = cells,
                              .leaves = leftByGroup(state.level.rules, cells)});
    return groups;
}

std::vector<Cells> specialClustersOn(const State& state) {
    return connect(state, state.layout.where([&](Cell cell) {
        return state.piece(cell).kind == Token::Kind::Special && !state.isShielded(cell);
    }));
}

}  // namespace mw::naive
