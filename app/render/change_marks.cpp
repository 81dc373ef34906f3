#include "app/render/change_marks.h"

#include <algorithm>

#include "app/render/board_painter.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/words.h"
#include "core/edit/region.h"

namespace mw {
namespace {

/// The dark edge keeps it in sight over a hole, which is light in the light theme.
void strokeChange(QPainter& painter, const QPainterPath& path, qreal cell) {
    const qreal width = std::clamp(cell * 0.05, 1.5, 3.0);
    painter.strokePath(path, roundPen(QColor(8, 24, 40, 200), width + 2));
    painter.strokePath(path, roundPen(kChangeColor, width));
}

}  // namespace

Vocabulary editorVocabulary() {
    return {[](const Token& token, const Level& level) { return tokenName(token, level).toStdString(); },
            [](const Goal& goal, const Level& level) { return goalName(goal, level).toStdString(); }};
}

std::vector<Cell> changedCells(const LevelDifference& difference, const Board& board, bool isOld) {
    std::vector<Cell> cells;
    for (const CellChange& change : difference.cells)
        if (const std::optional<Cell> cell = isOld ? change.was : change.cell) cells.push_back(*cell);
    return clipped(toRegion(std::move(cells)), board);
}

void paintChangedCells(QPainter& painter, const std::vector<Cell>& cells, const Board& board, const SceneLayout& layout,
                       qreal dimming) {
    if (cells.empty()) return;
    painter.fillPath(outlineOf(without(groundCells(board), cells), layout, 0, 0.12),
                     faded(darkTheme().backdrop, dimming));
    strokeChange(painter, outlineOf(cells, layout, -0.02, 0.14), layout.cell);
}

void paintChangedFighters(QPainter& painter, const LevelDifference& difference, const Level& level, int wave,
                          int heroSlots, const SceneLayout& layout) {
    if (!hasCombat(level.mode)) return;
    const std::vector<Wave>& waves = level.battle.waves;
    QPainterPath cards;
    const auto add = [&](const QRectF& card) { cards.addRoundedRect(card, layout.cell * 0.14, layout.cell * 0.14); };
    for (const SettingChange& change : difference.settings) {
        if (change.hero) add(layout.heroRect(*change.hero, heroSlots));
        if (change.wave != wave || wave >= std::ssize(waves)) continue;
        const bool isNewWave = !change.enemy && change.before.empty() && change.key.ends_with(']');
        for (int index = 0; index < std::ssize(waves[wave].enemies); ++index)
            if (isNewWave || change.enemy == index) add(layout.enemyRect(waves[wave], index));
    }
    strokeChange(painter, cards, layout.cell);
}

}  // namespace mw
