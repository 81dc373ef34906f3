#include "core/advice/board_dials.h"

#include <algorithm>

#include "core/edit/paint.h"
#include "core/model/footprint.h"

namespace mw {
namespace {

/// The sets of cells that a dial changes, one for each step that it is turned.
struct Steps {
    std::vector<Region> easier;
    std::vector<Region> harder;

    /// A cell is in it once for each step that changes it.
    std::vector<Cell> upTo(int setting) const {
        std::vector<Cell> cells;
        for (int step = 0; step < std::abs(setting); ++step) {
            const Region& region = (setting < 0 ? easier : harder)[step];
            cells.insert(cells.end(), region.begin(), region.end());
        }
        return cells;
    }
};

Dial dialOf(Dial::Kind kind, const Steps& steps, double shareOfACell) {
    Dial dial{kind, -static_cast<int>(steps.easier.size()), static_cast<int>(steps.harder.size())};
    const std::size_t cells = steps.upTo(dial.low).size() + steps.upTo(dial.high).size();
    dial.step = shareOfACell * static_cast<double>(cells) / std::max(1, dial.high - dial.low);
    dial.cells = [steps](int setting) { return toRegion(steps.upTo(setting)); };
    return dial;
}

int hitsOnBoard(const Level& level) {
    int hits = 1;
    for (const Copies& copies : copiesIn(level))
        for (const Cell cell : copies.corners) hits += std::max(1, level.board.layer(copies.element->layer)[cell].hits);
    return hits;
}

std::vector<Region> orbitsWithin(const Level& level, const Copies& copies, Zone zone, const Region& within) {
    const Layer layer = copies.element->layer;
    std::vector<Region> orbits = orbitsOf(copies.corners, level.board, layer, zone);
    std::erase_if(orbits, [&](const Region& orbit) {
        return !within.empty() && std::none_of(orbit.begin(), orbit.end(), [&](Cell corner) {
            return !common(footprintOf(level.board.layer(layer)[corner], corner).cells(), within).empty();
        });
    });
    return orbits;
}

/// `the 4 lowest crate cells`
std::string someOf(const Copies& copies, std::size_t count, Zone zone, bool areStubborn) {
    constexpr std::array kZones{"lowest", "highest", "outermost", "innermost"};
    const std::string& name = copies.element->name;
    if (count == copies.corners.size()) return (count == 1 ? "the " : "every ") + name;
    const std::string which = areStubborn ? "most stubborn" : kZones[static_cast<int>(zone)];
    return count == 1 ? "the " + which + ' ' + name
                      : "the " + std::to_string(count) + ' ' + which + ' ' + name + " cells";
}

bool isBareTile(const Board& board, Cell cell) {
    const Token& piece = board.pieces[cell];
    return piece.isRandom() && piece.special == Special::None && !piece.hasRider() && board.cover[cell].isEmpty();
}

/// Beside the copies, and no higher than the highest, since an obstacle near the top chokes a whole lane.
std::vector<Region> roomBeside(const Level& level, const Copies& copies, Zone zone) {
    const Board& board = level.board;
    const Layer layer = copies.element->layer;
    const auto isFree = [&](Cell cell) {
        return layer == Layer::Floor ? !board.pieces[cell].isHole() && board.floor[cell].isEmpty()
                                     : isBareTile(board, cell);
    };
    std::vector<Cell> room;
    for (const Cell corner : copies.corners)
        for (const Direction side : kDirections)
            if (const Cell cell = neighbor(corner, side);
                board.contains(cell) && isFree(cell) &&
                cell.row >= std::min(copies.corners.front().row, board.height() / 2))
                room.push_back(cell);
    const Region cells = toRegion(room);
    std::vector<Region> orbits = orbitsOf(cells, board, layer, zone);
    const Symmetry symmetry = symmetryOf(board);
    std::erase_if(orbits, [&](const Region& orbit) { return mirrored(orbit, symmetry, board) != orbit; });
    return orbits;
}

}  // namespace

Dial hitsDial(const Level& level, const Copies& copies, Zone zone, int mostHits, int passes, const Region& within) {
    const Element& element = *copies.element;
    const Layer layer = element.layer;
    // What turns into another by itself forgets its hits.
    const bool isFleeting = element.does(Deed::Become) && element.timer > 0;
    if (mostHits == 0 || element.hits == 0 || layer == Layer::Rider || isFleeting) return {Dial::Kind::Hits};
    // What takes many hits by design may change by half.
    const bool isSturdy = element.hits > mostHits;
    const int least = isSturdy ? element.hits / 2 : 1;
    const int most = isSturdy ? std::min(limits::kHits, element.hits * 3 / 2) : mostHits;
    const std::vector<Region> orbits = orbitsWithin(level, copies, zone, within);
    Steps steps;
    for (int pass = 1; pass <= (isSturdy ? most : passes); ++pass)
        for (const Region& orbit : orbits) {
            const auto keepsAll = [&](int change) {
                return std::all_of(orbit.begin(), orbit.end(), [&](Cell cell) {
                    const int hits = level.board.layer(layer)[cell].hits + change;
                    return change < 0 ? hits >= least : hits <= most;
                });
            };
            if (keepsAll(-pass)) steps.easier.push_back(orbit);
            if (keepsAll(pass)) steps.harder.push_back(orbit);
        }

    Dial dial = dialOf(Dial::Kind::Hits, steps, 1.0 / hitsOnBoard(level));
    dial.turn = [=](Level changed, int setting) {
        for (const Cell corner : steps.upTo(setting)) {
            Token token = changed.board.layer(layer)[corner];
            token.hits += setting < 0 ? -1 : 1;
            lay(changed.board.layer(layer), corner, token);
        }
        return changed;
    };
    dial.say = [=, areStubborn = !within.empty()](int setting) {
        const std::vector<Cell> cells = steps.upTo(setting);
        const std::size_t count = toRegion(cells).size();
        const std::size_t each = (cells.size() + count - 1) / count;
        const std::string hits =
            each == 1 ? "one hit" : (each * count == cells.size() ? "" : "up to ") + std::to_string(each) + " hits";
        return (setting < 0 ? "Take " + hits + " off " : "Add " + hits + " to ") +
               someOf(copies, count, zone, areStubborn);
    };
    return dial;
}

Dial copiesDial(const Level& level, const Copies& copies, Zone zone, const Region& within) {
    const Element& element = *copies.element;
    const Layer layer = element.layer;
    const auto countsThem = [&](const Goal& goal) {
        return goal.type != GoalType::Clear && asksFor(goal, element, level);
    };
    if (element.exits || std::any_of(level.goals.begin(), level.goals.end(), countsThem)) return {Dial::Kind::Copies};
    Steps steps{orbitsWithin(level, copies, zone, within)};
    if (steps.upTo(-static_cast<int>(steps.easier.size())).size() == copies.corners.size()) steps.easier.pop_back();
    const Token model = level.board.layer(layer)[copies.corners.back()];
    if (!model.isLarge() && within.empty()) steps.harder = roomBeside(level, copies, zone);

    Dial dial = dialOf(Dial::Kind::Copies, steps, (0.5 + std::max(1, model.hits)) / hitsOnBoard(level));
    dial.turn = [=](Level changed, int setting) {
        Grid<Token>& tokens = changed.board.layer(layer);
        for (const Cell corner : steps.upTo(setting)) {
            const Token old = tokens[corner];
            const Token blank = layer == Layer::Rider    ? old.carrying({})
                                : layer == Layer::Pieces ? blankPiece(changed)
                                                         : Token{};
            for (const Cell cell : footprintOf(old, corner).cells())
                tokens[cell] = setting < 0 ? blank : layer == Layer::Rider ? old.carrying(model.rider()) : model;
        }
        return changed;
    };
    dial.say = [=, areStubborn = !within.empty()](int setting) {
        const std::size_t count = steps.upTo(setting).size();
        if (setting < 0) return "Remove " + someOf(copies, count, zone, areStubborn);
        constexpr std::array kPlaces{" low down", " high up", " at the sides", " in the middle"};
        const std::string& name = copies.element->name;
        return (count == 1 ? "Add one more " + name : "Add " + std::to_string(count) + " more " + name + " cells") +
               kPlaces[static_cast<int>(zone)];
    };
    return dial;
}

Dial specialsDial(const Level& level) {
    static constexpr std::array kStrengths{Special::Column, Special::Bomb, Special::Rainbow};
    const Board& board = level.board;
    Dial dial{.kind = Dial::Kind::Specials, .step = 0.08};
    if (!level.rules.specials || linksPairs(level.mode)) return dial;
    // Beside the middle lane, so that a mirrored board gets two.
    const auto distanceOf = [&](Cell cell) {
        return std::abs(2 * cell.row - board.height() + 2) +
               std::abs(std::abs(2 * cell.column - board.width() + 1) - 3);
    };
    Region cells = board.pieces.cells();
    std::stable_sort(cells.begin(), cells.end(), [&](Cell a, Cell b) { return distanceOf(a) < distanceOf(b); });
    const Symmetry symmetry = symmetryOf(board) == Symmetry::Both ? Symmetry::LeftRight : symmetryOf(board);
    Region places;
    for (auto cell = cells.begin(); cell != cells.end() && places.empty(); ++cell) {
        places = mirrored({*cell}, symmetry, board);
        if (!std::all_of(places.begin(), places.end(), [&](Cell it) { return isBareTile(board, it); })) places.clear();
    }
    if (places.empty()) return dial;

    dial.low = -static_cast<int>(kStrengths.size());
    dial.turn = [=](Level changed, int setting) {
        const Special special = kStrengths[-setting - 1];
        const bool isColorless = special == Special::Rainbow || hasColorlessSpecials(changed.mode, changed.rules);
        for (const Cell cell : places)
            changed.board.pieces[cell] = isColorless ? Token::colorless(special) : Token{Token::Kind::Random, special};
        return changed;
    };
    dial.say = [=](int setting) {
        const std::string name = setting == -1 ? "column special" : std::string(nameOf(kStrengths[-setting - 1]));
        return places.size() == 1 ? "Start with a " + name + " on the board"
                                  : "Start with two " + name + "s on the board";
    };
    dial.cells = [=](int) { return places; };
    return dial;
}

}  // namespace mw
