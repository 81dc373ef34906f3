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

Cells squareAround(const State& state, Cell center, int radius) {
    return state.layout.where([&](Cell cell) {
        return std::abs(cell.row - center.row) <= radius && std::abs(cell.column - center.column) <= radius;
    });
}

Cells crossAround(const State& state, Cell center, int radius) {
    return state.layout.where([&](Cell cell) {
        return std::abs(cell.row - center.row) <= radius || std::abs(cell.column - center.column) <= radius;
    });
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

/// Hits one cell, unless the round has reached every tile.
std::optional<Cell> fly(State& state, Round& round) {
    Cells choices = unreached(round, usefulTargets(state));
    state.note(choices.empty() ? "flyer at any tile" : "flyer at a goal");
    if (choices.empty())
        choices = unreached(round, state.layout.where([&](Cell cell) { return state.piece(cell).isTile(); }));
    if (choices.empty()) return std::nullopt;
    return *round.blasted.insert(state.drawAmong(choices)).first;
}

void goOff(State& state, Round& round, Special special, Cell at) {
    Cells reach;
    switch (special) {
    case Special::Row: reach = state.layout.where([&](Cell cell) { return cell.row == at.row; }); break;
    case Special::Column: reach = state.layout.where([&](Cell cell) { return cell.column == at.column; }); break;
    case Special::Bomb: reach = squareAround(state, at, state.level.rules.bombRadius); break;
    case Special::Rainbow: reach = state.tilesOf(commonestColor(state, round)); break;
    case Special::Flyer: fly(state, round); break;
    case Special::None: break;
    }
    round.blasted.merge(reach);
}

/// Uses a special up, without its effect.
Special spend(State& state, Round& round, Cell cell) {
    const Special special = state.piece(cell).special;
    round.fired.insert(cell);
    round.blasted.insert(cell);
    ++state.collected[std::string(nameOf(special))];
    return special;
}

/// Turns the partner's colour into the partner. Those then go off like any special that is hit.
void fireRainbowWith(State& state, Round& round, Cell partnerCell) {
    const Token partner = state.piece(partnerCell);
    Cells same = state.tilesOf(partner.isTile() ? partner.color : commonestColor(state, round));
    for (const Cell cell : same) {
        if (state.holdsSpecial(cell) || state.isShielded(cell)) continue;
        const Special line = (cell.row + cell.column) % 2 == 0 ? Special::Row : Special::Column;
        state.piece(cell).special = powerOf(partner.special) == Power::Line ? line : partner.special;
    }
    goOff(state, round, partner.special, partnerCell);
    round.blasted.merge(same);
}

void combine(State& state, Round& round, Cell center, Cell strongCell, Cell weakCell) {
    if (powerOf(state.piece(strongCell).special) < powerOf(state.piece(weakCell).special))
        std::swap(strongCell, weakCell);
    const Power strong = powerOf(spend(state, round, strongCell));
    const Power weak = powerOf(spend(state, round, weakCell));
    state.note(std::string(kPowerNames[static_cast<int>(strong)]) + '+' + kPowerNames[static_cast<int>(weak)]);
    if (weak == Power::Rainbow)
        round.blasted.insert(state.layout.cells().begin(), state.layout.cells().end());
    else if (strong == Power::Rainbow)
        fireRainbowWith(state, round, weakCell);
    else if (strong == Power::Flyer)
        for (int flyer = 0; flyer < 3; ++flyer) fly(state, round);
    else if (weak == Power::Flyer)
        goOff(state, round, state.piece(strongCell).special, fly(state, round).value_or(center));
    else if (weak == Power::Bomb)
        round.blasted.merge(squareAround(state, center, state.level.rules.bigBombRadius));
    else
        round.blasted.merge(crossAround(state, center, strong == Power::Bomb ? 1 : 0));
}

}  // namespace

void fireSwapped(State& state, Round& round, Cell from, Cell to) {
    if (state.holdsSpecial(from) && state.holdsSpecial(to)) return combine(state, round, to, to, from);
    for (const auto& [cell, other] : {std::pair(from, to), std::pair(to, from)})
        if (state.piece(cell).special == Special::Rainbow && state.piece(other).isTile()) {
            state.note("rainbow+tile");
            spend(state, round, cell);
            round.blasted.merge(state.tilesOf(state.piece(other).color));
        }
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
        goOff(state, round, special, *next);
    }
}

}  // namespace mw::naive
