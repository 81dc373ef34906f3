#include "core/advice/what_if.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "core/analysis/parallel.h"
#include "core/edit/large.h"
#include "core/edit/reshape.h"

namespace mw {
namespace {

/// One way to paint the level, and the runs that it turned.
struct Stroke {
    Region cells;  ///< A click on any of them does this, or its mirror image.
    Level level;
    int gained = 0;
    int lost = 0;
};

Level clicked(const Level& level, Cell cell, const Ink& ink, Symmetry symmetry) {
    if (ink.token.isLarge())
        return withCopies(level, placesAmong({{cell, ink.token.width, ink.token.height}}, symmetry, level.board), ink);
    return painted(level, mirrored({cell}, symmetry, level.board), ink);
}

bool isOwnMirrorImage(const Board& board) {
    Board image = transformed(board, Transform::FlipLeftRight);
    // A flip leaves fixtures in their old order.
    Board::visitFixtures([&](auto list, const FixtureType&) {
        if (std::is_permutation((image.*list).begin(), (image.*list).end(), (board.*list).begin(), (board.*list).end()))
            image.*list = board.*list;
    });
    return image == board;
}

/// On a board that is its own mirror image, one side tells of both.
std::vector<Stroke> strokesOn(const Level& level, const Ink& ink, Symmetry symmetry) {
    const Board& board = level.board;
    const bool isMirrored = isVertical(level.rules.gravity) && !hasCombat(level.mode) && !ink.token.isLarge() &&
                            level.script == Script{} && isOwnMirrorImage(board);
    std::vector<Stroke> strokes;
    Region left = board.pieces.cells();
    while (!left.empty()) {
        Stroke stroke{{left.front()}, clicked(level, left.front(), ink, symmetry)};
        if (!ink.token.isLarge()) stroke.cells = mirrored(stroke.cells, symmetry, board);
        if (isMirrored) stroke.cells = mirrored(stroke.cells, Symmetry::LeftRight, board);
        left = without(left, stroke.cells);
        // Filling a hole with an obstacle is no edit that anyone means, and would set the map's scale.
        const bool isOffBoard = board.pieces[stroke.cells.front()].isHole() && ink.token.isElement();
        if (stroke.level.board != board && !isOffBoard) strokes.push_back(std::move(stroke));
    }
    return strokes;
}

/// Only the runs that end differently tell anything (McNemar's test).
WhatIf effectOf(const Stroke& stroke, int runs) {
    const int net = stroke.gained - stroke.lost;
    return {static_cast<double>(net) / runs, std::abs(net) - 1 <= kZ95 * std::sqrt(stroke.gained + stroke.lost)};
}

}  // namespace

std::optional<WhatIfMap> whatIf(const Level& level, const Ink& ink, Symmetry symmetry, const AdviceOptions& options,
                                int passes, const std::function<void(const WhatIfMap&)>& found) {
    constexpr int kGamesInTheFirstPass = 16'000;
    std::vector<Stroke> strokes = strokesOn(level, ink, symmetry);
    const int count = static_cast<int>(strokes.size());
    const int slowness = options.bot == BotKind::Expert ? 8 : 1;
    PlaytestOptions played = playtestOptionsFor(level, options, SeedSet::Searching);
    WhatIfMap map{{level.board.width(), level.board.height()}};
    for (int pass = 0; pass < passes; ++pass) {
        played.runs = pass == 0 ? std::clamp(kGamesInTheFirstPass / (count + 1), 40, 1'000) / slowness : map.runs;
        const std::vector<bool> before = outcomesOf(level, played, map.runs);
        std::atomic<int> next = 0;
        inParallel(workersFor(options.threads), [&](int worker) {
            for (int index = next++; index < count && !options.isStopped(); index = next++) {
                const std::vector<bool> after = outcomesOf(strokes[index].level, played, map.runs);
                for (std::size_t run = 0; run < std::min(before.size(), after.size()); ++run)
                    if (after[run] != before[run]) ++(after[run] ? strokes[index].gained : strokes[index].lost);
                if (worker == 0) options.tell((pass + (index + 1.0) / count) / passes);
            }
        });
        if (options.isStopped()) return std::nullopt;
        map.runs += static_cast<int>(played.runs);
        for (const Stroke& stroke : strokes)
            for (const Cell cell : stroke.cells) map.cells[cell] = effectOf(stroke, map.runs);
        if (found) found(map);
    }
    return map;
}

}  // namespace mw
