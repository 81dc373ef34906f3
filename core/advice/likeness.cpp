#include "core/advice/likeness.h"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <map>

#include "core/base/random.h"
#include "core/model/mapping.h"

namespace mw {
namespace {

std::uint32_t hashed(std::uint64_t hash, const std::string& text) {
    for (const char letter : text) hash = Random::mix(hash + static_cast<unsigned char>(letter));
    return static_cast<std::uint32_t>(Random::mix(hash + 1));
}

Sketch::Mark markOf(const Board& board, Cell cell) {
    Sketch::Mark mark;
    for (const Layer layer : kLayers) {
        const Token& token = board.layer(layer)[cell];
        if (token.color != 0) mark.color = static_cast<std::uint8_t>(token.color);
        const bool isTile = token.isTile() || token.isRandom();
        const bool isBare =
            layer == Layer::Pieces ? isTile && token.special == Special::None && !token.hasRider() : token.isEmpty();
        if (isBare) continue;
        const auto traits = static_cast<std::uint64_t>(token.hits << 16 | static_cast<int>(token.special) << 8 |
                                                       (isTile ? 0 : 1 + static_cast<int>(token.kind)));
        mark.stack = hashed(std::uint64_t{mark.stack} << 24 ^ traits, token.element);
    }
    return mark;
}

struct Overlap {
    int cells = 0;
    int painted = 0;
    int differing = 0;
};

Overlap overlapOf(const Sketch& one, const Sketch& other, Orientation flip) {
    const int width = std::min(one.marks.width(), other.marks.width());
    const int height = std::min(one.marks.height(), other.marks.height());
    const int outside =
        one.marks.width() * one.marks.height() + other.marks.width() * other.marks.height() - 2 * width * height;
    Overlap overlap{width * height + outside, outside, outside};
    std::map<std::pair<int, int>, int> colorPairs;
    for (Cell cell; cell.row < height; ++cell.row)
        for (cell.column = 0; cell.column < width; ++cell.column) {
            const Sketch::Mark a = one.marks[cell];
            const Sketch::Mark b = other.marks[flip(cell, other.marks.width(), other.marks.height())];
            if ((a.stack | b.stack | a.color | b.color) == 0) continue;
            ++overlap.painted;
            if (a.stack != b.stack || a.color != 0 || b.color != 0) ++overlap.differing;
            if (a.stack == b.stack && a.color != 0 && b.color != 0) ++colorPairs[{a.color, b.color}];
        }
    // Each colour stands for the one that it meets most often.
    while (!colorPairs.empty()) {
        const auto isRarer = [](const auto& a, const auto& b) { return a.second < b.second; };
        const auto best = *std::max_element(colorPairs.begin(), colorPairs.end(), isRarer);
        overlap.differing -= best.second;
        std::erase_if(colorPairs, [&](const auto& it) {
            return it.first.first == best.first.first || it.first.second == best.first.second;
        });
    }
    return overlap;
}

Overlap closestOverlap(const Sketch& one, const Sketch& other) {
    Overlap closest = overlapOf(one, other, {});
    for (const Orientation flip : {Orientation{true, false}, Orientation{false, true}, Orientation{true, true}})
        if (const Overlap overlap = overlapOf(one, other, flip); overlap.differing < closest.differing)
            closest = overlap;
    return closest;
}

double enemiesThatDiffer(const Sketch& one, const Sketch& other) {
    std::vector<std::uint32_t> shared;
    std::set_intersection(one.enemies.begin(), one.enemies.end(), other.enemies.begin(), other.enemies.end(),
                          std::back_inserter(shared));
    const std::size_t most = std::max(one.enemies.size(), other.enemies.size());
    return most == 0 ? 0 : 1 - static_cast<double>(shared.size()) / static_cast<double>(most);
}

}  // namespace

Sketch::Sketch(const Level& level) : mode(level.mode), marks(level.board.width(), level.board.height()) {
    for (const Cell cell : marks.cells()) marks[cell] = markOf(level.board, cell);
    for (const Goal& goal : level.goals) {
        const bool isColor = !goal.target.empty() && std::isdigit(static_cast<unsigned char>(goal.target.front())) != 0;
        goals.push_back(hashed(static_cast<std::uint64_t>(goal.type), isColor ? "" : goal.target));
    }
    for (std::size_t wave = 0; wave < level.battle.waves.size() && hasCombat(mode); ++wave)
        for (const Enemy& enemy : level.battle.waves[wave].enemies)
            enemies.push_back(hashed(wave << 8 | static_cast<std::uint64_t>(enemy.line), enemy.name));
    std::sort(goals.begin(), goals.end());
    std::sort(enemies.begin(), enemies.end());
}

double differenceOf(const Sketch& one, const Sketch& other) {
    if (one.mode != other.mode) return 1;
    const Overlap overlap = closestOverlap(one, other);
    return std::max(static_cast<double>(overlap.differing) / overlap.cells, enemiesThatDiffer(one, other));
}

bool isNearlyTheSame(const Sketch& one, const Sketch& other) {
    constexpr int kPaintedForEachStray = 10;
    if (one.mode != other.mode || one.goals != other.goals || one.enemies != other.enemies ||
        one.marks.width() != other.marks.width() || one.marks.height() != other.marks.height())
        return false;
    const Overlap overlap = closestOverlap(one, other);
    return overlap.differing * kPaintedForEachStray <= overlap.painted;
}

}  // namespace mw
