#include "core/advice/twins.h"

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>

#include "core/base/random.h"

namespace mw {
namespace {

std::uint64_t chained(std::uint64_t hash, std::uint64_t more) {
    return Random(hash).at(more);
}

/// A sketch as a set that no mirror and no recolouring changes, so that twins share nine tenths of theirs.
struct FoldedSketch {
    explicit FoldedSketch(const Sketch& sketch) {
        const Grid<Sketch::Mark>& marks = sketch.marks;
        kind = chained(chained(static_cast<std::uint64_t>(sketch.mode), marks.width()), marks.height());
        for (const std::uint32_t goal : sketch.goals) kind = chained(kind, goal);
        for (const std::uint32_t enemy : sketch.enemies) kind = chained(kind, enemy);
        std::array<std::uint64_t, 256> colors{};
        for (const Cell cell : marks.cells()) {
            const Sketch::Mark mark = marks[cell];
            if (mark.stack == 0 && mark.color == 0) continue;
            const int row = std::min(cell.row, marks.height() - 1 - cell.row);
            const int column = std::min(cell.column, marks.width() - 1 - cell.column);
            const std::uint64_t hash = chained(chained(chained(mark.stack, mark.color != 0 ? 1 : 0), row), column);
            cells.push_back(hash);
            colors[mark.color] += hash;
        }
        std::sort(cells.begin(), cells.end());
        // Mirror images have the same hash, and must count as several.
        for (std::size_t index = 1; index < cells.size(); ++index)
            cells[index] = std::max(cells[index], cells[index - 1] + 1);
        for (const std::uint64_t color : colors) pattern += Random::mix(color);
    }

    /// The key of one of its buckets (MinHash): two sets agree on it by a chance that falls steeply as they differ.
    std::uint64_t band(std::uint64_t number) const {
        constexpr std::uint64_t kRows = 6;
        std::uint64_t key = chained(kind, number);
        for (std::uint64_t row = 0; row < kRows; ++row) {
            std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
            for (const std::uint64_t cell : cells) least = std::min(least, chained(cell, number * kRows + row));
            key = chained(key, least);
        }
        return key;
    }

    /// Far cheaper than isNearlyTheSame, and true wherever that is.
    bool mayMatch(const FoldedSketch& other) const {
        std::size_t shared = 0;
        for (auto mine = cells.begin(), theirs = other.cells.begin();
             mine != cells.end() && theirs != other.cells.end();) {
            const std::uint64_t lower = std::min(*mine, *theirs);
            shared += *mine == *theirs ? 1 : 0;
            mine += *mine == lower ? 1 : 0;
            theirs += *theirs == lower ? 1 : 0;
        }
        return 10 * shared >= 9 * std::max(cells.size(), other.cells.size());
    }

    std::uint64_t kind = 0;
    std::uint64_t pattern = 0;  ///< Which cells share a colour. It tells apart boards on which every tile is painted.
    std::vector<std::uint64_t> cells;
};

}  // namespace

std::vector<std::optional<std::size_t>> twinsAmong(std::span<const Sketch> sketches,
                                                   const std::function<bool()>& stop) {
    constexpr std::uint64_t kBands = 16;
    constexpr std::size_t kMostOfAKind = 64;
    constexpr std::size_t kMostOfABucket = 6;
    std::vector<std::optional<std::size_t>> twins(sketches.size());
    std::vector<FoldedSketch> folded;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> buckets;
    for (std::size_t index = 0; index < sketches.size() && !(stop && stop()); ++index) {
        const FoldedSketch& mine = folded.emplace_back(sketches[index]);
        std::vector<std::size_t> rivals;
        const auto join = [&](std::uint64_t key, std::size_t most) {
            std::vector<std::size_t>& bucket = buckets[key];
            rivals.insert(rivals.end(), bucket.begin(), bucket.end());
            if (bucket.size() == most) bucket.erase(bucket.begin());
            bucket.push_back(index);
        };
        join(mine.kind, kMostOfAKind);
        join(chained(mine.pattern, mine.kind), kMostOfABucket);
        for (std::uint64_t number = 0; number < kBands; ++number) join(mine.band(number), kMostOfABucket);
        std::sort(rivals.begin(), rivals.end());
        rivals.erase(std::unique(rivals.begin(), rivals.end()), rivals.end());
        for (const std::size_t rival : rivals) {
            if ((twins[index] && twins[rival]) || !mine.mayMatch(folded[rival]) ||
                !isNearlyTheSame(sketches[index], sketches[rival]))
                continue;
            twins[index] = twins[index].value_or(rival);
            twins[rival] = twins[rival].value_or(index);
        }
    }
    return twins;
}

}  // namespace mw
