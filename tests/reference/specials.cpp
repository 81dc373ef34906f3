#include "tests/reference/specials.h"

#include <cstdlib>

#include "tests/reference/goals.h"

namespace mw::naive {
namespace {

/// The specials as combinations see them, from the weakest.
enum class Power : std::uint8_t { Flyer, Line, Bomb, Rainbow };
constexpr std::array kPowerNames{"flyer", "line", "bomb", "rainbow"};

Power powerOf(Special special) {
    if (special == Special::Row || special == Special::Column) return Power::Line;
    return special == Special::Flyer ? Power::Flyer : special == Special::Bomb ? Power::Bomb : Power::Rainbow;
}

Cells bombedAround(State& state, Cell center, int radius) {
    const bool isDiamond = state.level.rules.bombShape == BombShape::Diamond;
    if (isDiamond) state.note("diamond blast");
    return state.layout.where([&](Cell cell) {
        const int rows = std::abs(cell.row - center.row);
        const int columns = std::abs(cell.column - center.column);
        return (isDiamond ? rows + columns : std::max(rows, columns)) <= radius;
    });
}

bool stopsLines(const State& state, Cell cell) {
    return std::any_of(kLayers.begin(), kLayers.end(), [&](Layer layer) {
        return state.element(cell, layer) != nullptr && state.element(cell, layer)->stopsLines;
    });
}

/// From a cell both ways, each up to the first element that stops lines.
Cells lineThrough(State& state, Cell start, Direction way) {
    Cells line;
    if (state.layout.has(start)) line.insert(start);
    for (const Direction side : {way, opposite(way)})
        for (Cell cell = neighbor(start, side); state.board.contains(cell); cell = neighbor(cell, side)) {
            if (!state.layout.has(cell)) continue;
            line.insert(cell);
            if (!stopsLines(state, cell)) continue;
            state.note("line stopped");
            break;
        }
    return line;
}

Cells crossAround(State& state, Cell center, int radius) {
    Cells cross;
    for (int offset = -radius; offset <= radius; ++offset) {
        cross.merge(lineThrough(state, {center.row + offset, center.column}, Direction::Right));
        cross.merge(lineThrough(state, {center.row, center.column + offset}, Direction::Down));
    }
    return cross;
}

Cells unreached(const Round& round, Cells cells) {
    std::erase_if(cells, [&](Cell cell) { return round.strikes(cell); });
    return cells;
}

int commonestColor(const State& state, const Round& round) {
    std::vector<std::size_t> counts;
    for (int color = 1; color <= limits::kColors; ++color)
        counts.push_back(unreached(round, state.tilesOf(color)).size());
    return 1 + static_cast<int>(std::max_element(counts.begin(), counts.end()) - counts.begin());
}

/// The cells on which a flyer would serve an open goal.
Cells usefulTargets(const State& state) {
    Cells useful;
    for (const Cell cell : wantedCells(state)) {
        const Element* element = state.element(cell);
        const auto below = state.feeding.follower.find(cell);
        if (element == nullptr ? state.isClearable(cell) : element->hitBySpecial)
            useful.insert(cell);
        else if (element != nullptr && element->exits && below != state.feeding.follower.end() &&
                 !state.piece(below->second).isElement())
            useful.insert(below->second);
    }
    return useful;
}

Cells everyCell(const State& state) {
    return {state.layout.cells().begin(), state.layout.cells().end()};
}

/// What a special reaches from a cell.
Cells reachOf(State& state, Round& round, Special special, Cell at) {
    const Rules& rules = state.level.rules;
    switch (special) {
    case Special::Row: return lineThrough(state, at, Direction::Right);
    case Special::Column: return lineThrough(state, at, Direction::Down);
    case Special::Bomb: return bombedAround(state, at, rules.bombRadius);
    case Special::Rainbow: return state.tilesOf(commonestColor(state, round));
    case Special::Flyer:
        if (rules.flyerTargets > 1) state.note("flyer with several targets");
        return fly(state, round, rules.flyerTargets, everyCell(state));
    case Special::None: break;
    }
    return {at};
}

void strike(const State& state, Round& round, Cell origin, Cells reach) {
    round.blasted.insert(reach.begin(), reach.end());
    if (state.layout.has(origin)) reach.insert(origin);
    carryCoat(state, round, reach);
}

/// As a goal names it.
std::string nameOfPower(Power power) {
    return kPowerNames[static_cast<int>(power)];
}

/// Uses a special up, without its effect. A bomb counts only at its first blast.
Special spend(State& state, Round& round, Cell cell) {
    const Special special = state.piece(cell).special;
    round.fired.insert(cell);
    round.blasted.insert(cell);
    if (state.piece(cell).hits > 0) return special;
    ++state.collected[std::string(nameOf(special))];
    if (isLine(special)) ++state.collected[kAnyLine];
    return special;
}

/// Turns the partner's colour into the partner. Those then go off like any special that is hit.
Cells rainbowWith(State& state, Round& round, Cell partnerCell) {
    const Token partner = state.piece(partnerCell);
    Cells same = state.tilesOf(partner.isTile() ? partner.color : commonestColor(state, round));
    for (const Cell cell : same) {
        if (!state.isPlainTile(cell) || state.isShielded(cell)) continue;
        const Special line = (cell.row + cell.column) % 2 == 0 ? Special::Row : Special::Column;
        state.piece(cell).special = powerOf(partner.special) == Power::Line ? line : partner.special;
    }
    same.merge(reachOf(state, round, partner.special, partnerCell));
    return same;
}

void combine(State& state, Round& round, Cell center, Cell strongCell, Cell weakCell) {
    if (powerOf(state.piece(strongCell).special) < powerOf(state.piece(weakCell).special))
        std::swap(strongCell, weakCell);
    const Power strong = powerOf(spend(state, round, strongCell));
    const Power weak = powerOf(spend(state, round, weakCell));
    state.note(nameOfPower(strong) + '+' + nameOfPower(weak));
    ++state.collected[nameOfPower(strong) + '+' + nameOfPower(weak)];
    if (strong != weak) ++state.collected[nameOfPower(weak) + '+' + nameOfPower(strong)];
    Cells reach;
    if (weak == Power::Rainbow) {
        reach = everyCell(state);
    } else if (strong == Power::Rainbow) {
        reach = rainbowWith(state, round, weakCell);
    } else if (strong == Power::Flyer) {
        reach = fly(state, round, 3 * state.level.rules.flyerTargets, everyCell(state));
    } else if (weak == Power::Flyer) {
        const Cells target = fly(state, round, 1, everyCell(state));
        reach = reachOf(state, round, state.piece(strongCell).special, target.empty() ? center : *target.begin());
    } else if (weak == Power::Bomb) {
        reach = bombedAround(state, center, state.level.rules.bigBombRadius);
    } else {
        reach = crossAround(state, center, strong == Power::Bomb ? 1 : 0);
    }
    strike(state, round, center, reach);
}

}  // namespace

Token specialOf(const Level& level, Special special, int color) {
    const bool isColorless = special == Special::Rainbow || level.mode == Mode::Blast || level.rules.colorlessSpecials;
    return isColorless ? Token::colorless(special) : Token::tile(color, special);
}

Cells fly(State& state, Round& round, int count, const Cells& area) {
    const auto open = [&](const Cells& cells) {
        Cells left = unreached(round, cells);
        std::erase_if(left, [&](Cell cell) { return !area.contains(cell); });
        return left;
    };
    Cells targets;
    while (count-- > 0) {
        Cells choices = open(usefulTargets(state));
        state.note(choices.empty() ? "flyer at any tile" : "flyer at a goal");
        if (choices.empty()) choices = open(state.layout.where([&](Cell cell) { return state.piece(cell).isTile(); }));
        if (!choices.empty()) targets.insert(*round.blasted.insert(state.drawAmong(choices)).first);
    }
    return targets;
}

std::optional<Layer> usedUpBySwap(const State& state, Cell cell) {
    for (const Layer layer : {Layer::Pieces, Layer::Rider})
        if (const Element* element = state.element(cell, layer); element != nullptr && element->has(Trigger::Swap))
            return layer;
    return std::nullopt;
}

void fireSwapped(State& state, Round& round, Cell from, Cell to) {
    if (state.holdsSpecial(from) && state.holdsSpecial(to)) return combine(state, round, to, to, from);
    for (const auto& [cell, other] : {std::pair(to, from), std::pair(from, to)}) {
        if (!state.piece(other).isTile()) continue;
        if (state.piece(cell).special == Special::Rainbow) {
            state.note("rainbow+tile");
            spend(state, round, cell);
            strike(state, round, cell, state.tilesOf(state.piece(other).color));
        } else if (state.holdsSpecial(cell) && state.level.rules.swapFires) {
            state.note("fired by a swap");
            round.blasted.insert(cell);
        } else if (const std::optional<Layer> layer = usedUpBySwap(state, cell)) {
            state.raise(cell, *layer, Trigger::Swap, true);
            state.useUp(cell, *layer);
        }
    }
}

void fireBooster(State& state, Round& round, Cell cell, Special line) {
    strike(state, round, cell, reachOf(state, round, line, cell));
}

Cells armedBombs(const State& state) {
    return state.layout.where(
        [&](Cell cell) { return state.holdsSpecial(cell) && state.piece(cell).hits > 0 && !state.isShielded(cell); });
}

void fireTapped(State& state, Round& round, Cell tapped) {
    std::vector<Cell> touching;
    for (const Cells& cluster : specialClustersOn(state))
        if (cluster.contains(tapped)) touching = state.layout.inLaneOrder(cluster);
    round.blasted.insert(tapped);
    if (touching.size() == 1) return;
    const auto takeStrongest = [&] {
        const Cell strongest = *std::max_element(touching.begin(), touching.end(), [&](Cell a, Cell b) {
            return powerOf(state.piece(a).special) < powerOf(state.piece(b).special);
        });
        std::erase(touching, strongest);
        return strongest;
    };
    const Cell first = takeStrongest();
    const Cell second = takeStrongest();
    for (const Cell cell : touching) {
        state.note("third special used up");
        spend(state, round, cell);
    }
    combine(state, round, tapped, first, second);
}

void fireStruckSpecials(State& state, Round& round) {
    const std::vector<Cell>& cells = state.layout.cells();
    const auto isWaiting = [&](Cell cell) {
        return state.holdsSpecial(cell) && round.strikes(cell) && !round.fired.contains(cell) &&
               !state.isShielded(cell);
    };
    for (auto next = cells.begin(); (next = std::find_if(cells.begin(), cells.end(), isWaiting)) != cells.end();) {
        const Special special = spend(state, round, *next);
        state.note("fired " + std::string(nameOf(special)));
        strike(state, round, *next, reachOf(state, round, special, *next));
        if (state.piece(*next).hits > 0) {
            state.note("second blast");
        } else if (special == Special::Bomb && state.level.rules.bombTwice && !round.born.contains(*next)) {
            round.armed[*next] = state.piece(*next);
            round.armed[*next].hits = 1;
        }
    }
}

}  // namespace mw::naive
