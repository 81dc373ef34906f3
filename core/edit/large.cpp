#include "core/edit/large.h"

#include <algorithm>
#include <functional>

namespace mw {
namespace {

bool overlap(const Bounds& one, const Bounds& other) {
    return one.corner.row < other.corner.row + other.height && other.corner.row < one.corner.row + one.height &&
           one.corner.column < other.corner.column + other.width && other.corner.column < one.corner.column + one.width;
}

Bounds imageOf(const Bounds& place, Orientation reflect, const Board& board) {
    const Cell last{place.corner.row + place.height - 1, place.corner.column + place.width - 1};
    const Cell one = reflect(place.corner, board.width(), board.height());
    const Cell other = reflect(last, board.width(), board.height());
    return {{std::min(one.row, other.row), std::min(one.column, other.column)}, place.width, place.height};
}

}  // namespace

bool hasGround(const Board& board, const Bounds& place) {
    const std::vector<Cell> cells = place.cells();
    return std::all_of(cells.begin(), cells.end(),
                       [&](Cell cell) { return board.contains(cell) && !board.pieces[cell].isHole(); });
}

std::vector<Bounds> placesAmong(const std::vector<Bounds>& wanted, Symmetry symmetry, const Board& board) {
    std::vector<Bounds> places;
    const auto add = [&](const Bounds& place) {
        const auto isInTheWay = [&](const Bounds& other) { return overlap(place, other); };
        if (std::none_of(places.begin(), places.end(), isInTheWay) && hasGround(board, place)) places.push_back(place);
    };
    // Images come before the next original, so that a stroke which crosses the axis stays symmetric.
    for (const Bounds& place : wanted) {
        const std::size_t before = places.size();
        add(place);
        if (places.size() == before) continue;
        for (const Orientation reflect : reflections(symmetry)) add(imageOf(place, reflect, board));
    }
    return places;
}

std::vector<Bounds> placesIn(const Region& region, int width, int height, Symmetry symmetry, const Board& board) {
    std::vector<Bounds> all;
    std::vector<Bounds> inside;
    for (const Cell corner : region) {
        all.push_back({corner, width, height});
        if (without(all.back().cells(), region).empty()) inside.push_back(all.back());
    }
    const std::vector<Bounds> places = placesAmong(inside, symmetry, board);
    return places.empty() ? placesAmong(all, symmetry, board) : places;
}

Level withCopies(Level level, const std::vector<Bounds>& places, Ink ink, LayerSet layers) {
    ink.token = fitted(std::move(ink.token), level, ink.layer);
    if (!layers.has(ink.layer) || !ink.token.isElement() || ink.layer == Layer::Rider) return level;
    for (const Bounds& place : places) {
        ink.token.width = place.width;
        ink.token.height = place.height;
        if (hasGround(level.board, place)) lay(level.board.layer(ink.layer), place.corner, ink.token);
    }
    eraseTorn(level);
    return level;
}

Region withWholeElements(Region region, const Board& board, LayerSet layers) {
    // An element may reach one on another layer, and that a third.
    for (Region added = clipped(region, board); !added.empty();) {
        Region reached;
        for (const Layer layer : kLayers)
            for (const Cell cell : added)
                if (const Token& token = board.layer(layer)[cell]; layers.has(layer) && token.isLarge())
                    reached = united(reached, footprintOf(token, cell).cells());
        added = without(reached, region);
        region = united(region, added);
    }
    return region;
}

void eraseTorn(Level& level, const Region& newHoles) {
    for (const Layer which : kLayers) {
        Grid<Token>& layer = level.board.layer(which);
        // Asked as const, so that a blank layer stays shared.
        if (const Grid<Token>& tokens = layer; std::none_of(tokens.begin(), tokens.end(), std::mem_fn(&Token::isLarge)))
            continue;
        const auto isCut = [&](Cell cell) {
            const Region holes = common(newHoles, footprintOf(layer[cell], cell).cells());
            return std::any_of(holes.begin(), holes.end(),
                               [&](Cell hole) { return layer.contains(hole) && layer[hole].isHole(); });
        };
        // Its first cell settles the matter for an element, which keeps this quick for one that fills the board.
        Grid<char> isSound(layer.width(), layer.height());
        for (const Cell cell : layer.cells()) {
            if (!layer[cell].isLarge() || isSound[cell] != 0) continue;
            if (layer[cell].isCorner() && isWhole(layer, cell) && !isCut(cell))
                for (const Cell part : footprintOf(layer[cell], cell).cells()) isSound[part] = 1;
            else
                layer[cell] = which == Layer::Pieces ? blankPiece(level) : Token{};
        }
    }
}

}  // namespace mw
