#include "core/review/layer_merge.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/edit/fixtures.h"
#include "core/model/footprint.h"
#include "core/review/cell_changes.h"

namespace mw::review {
namespace {

struct LayerCell {
    Cell cell;
    Layer layer;

    const Token& in(const Level& level) const { return level.board.layer(layer)[cell]; }
};

/// The sets of cells of layers that must all come from one side.
std::vector<std::vector<LayerCell>> boundCells(const Versions<Level>& levels) {
    const Board& board = levels.ours.board;
    std::vector<LayerCell> all;
    for (const Cell cell : board.pieces.cells())
        for (const Layer layer : kLayers) all.push_back({cell, layer});
    std::vector<std::size_t> parents(all.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](const LayerCell& slot) {
        std::size_t index =
            (slot.cell.row * board.width() + slot.cell.column) * kLayers.size() + static_cast<std::size_t>(slot.layer);
        while (parents[index] != index) index = parents[index] = parents[parents[index]];
        return index;
    };
    const auto bind = [&](const LayerCell& one, const LayerCell& other) {
        const std::size_t root = rootOf(other);
        parents[rootOf(one)] = root;
    };
    for (const Level* level : {&levels.base, &levels.ours, &levels.theirs})
        for (const LayerCell& slot : all) {
            if (const Token& token = slot.in(*level); token.isLarge() && token.isCorner())
                for (const Cell part : footprintOf(token, slot.cell).cells())
                    if (board.contains(part)) bind({part, slot.layer}, slot);
            if (level->board.pieces[slot.cell].isHole() != board.pieces[slot.cell].isHole())
                bind(slot, {slot.cell, Layer::Pieces});
        }
    std::map<std::size_t, std::vector<LayerCell>> sets;
    for (const LayerCell& slot : all) sets[rootOf(slot)].push_back(slot);
    std::vector<std::vector<LayerCell>> result;
    result.reserve(sets.size());
    for (auto& entry : sets) result.push_back(std::move(entry.second));
    return result;
}

/// The cells on which `side` has put or changed a fixture, each with its list's key. A hole has no room for one.
std::map<Cell, std::string> furnishedCells(const Board& base, const Board& side) {
    std::map<Cell, std::string> cells;
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        for (const auto& fixture : side.*list)
            if (!type.onEdge && std::count((base.*list).begin(), (base.*list).end(), fixture) == 0)
                for (const Cell cell : cellsOf(fixture)) cells[cell] = singularOf(type.key);
    });
    return cells;
}

std::string contentWords(const std::vector<LayerCell>& slots, const Level& level, const std::string& fixture = {}) {
    std::vector<std::string> names;
    const auto add = [&](const std::string& name) {
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    };
    for (const LayerCell& slot : slots)
        if (slot.layer == Layer::Pieces || !slot.in(level).isEmpty()) add(tokenWords(slot.in(level), level));
    add(fixture);
    std::string words;
    for (const std::string& name : names) words.append(words.empty() ? "" : " and ").append(name);
    return words.empty() ? "none" : words;
}

}  // namespace

void mergeLayers(const Versions<Level>& levels, Board& merged, std::vector<MergeConflict>& conflicts) {
    const std::map<Cell, std::string> ourFixtures = furnishedCells(levels.base.board, levels.ours.board);
    const std::map<Cell, std::string> theirFixtures = furnishedCells(levels.base.board, levels.theirs.board);
    for (const std::vector<LayerCell>& slots : boundCells(levels)) {
        const auto agree = [&](const Level& one, const Level& other) {
            return std::all_of(slots.begin(), slots.end(),
                               [&](const LayerCell& it) { return it.in(one) == it.in(other); });
        };
        Region cells;
        std::string ourFixture;
        std::string theirFixture;
        for (const LayerCell& slot : slots) {
            cells.push_back(slot.cell);
            const auto digs = [&](const Level& side, const Level& other) {
                return slot.in(side).isHole() && !slot.in(other).isHole() && !slot.in(levels.base).isHole();
            };
            if (digs(levels.theirs, levels.ours) && ourFixtures.contains(slot.cell))
                ourFixture = ourFixtures.at(slot.cell);
            if (digs(levels.ours, levels.theirs) && theirFixtures.contains(slot.cell)) {
                theirFixture = theirFixtures.at(slot.cell);
                removeCellFixtures(merged, {slot.cell});
            }
        }
        const bool weChanged = !ourFixture.empty() || !agree(levels.ours, levels.base);
        const bool theyChanged = !theirFixture.empty() || !agree(levels.theirs, levels.base);
        for (const LayerCell& slot : slots)
            merged.layer(slot.layer)[slot.cell] = slot.in(weChanged ? levels.ours : levels.theirs);
        if (!weChanged || !theyChanged || agree(levels.ours, levels.theirs)) continue;
        const std::string layer(nameOf(slots.front().layer));
        conflicts.push_back({{"board." + layer, labelOfKey(layer)},
                             toRegion(std::move(cells)),
                             contentWords(slots, levels.base),
                             contentWords(slots, levels.ours, ourFixture),
                             contentWords(slots, levels.theirs, theirFixture)});
    }
}

}  // namespace mw::review
