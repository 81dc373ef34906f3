#include "app/render/scene_layout.h"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

// All in cells.
constexpr qreal kRimRoom = 0.2;
constexpr qreal kPathRing = 0.6;
constexpr qreal kLaneHeight = 0.94;
constexpr qreal kLaneGap = 0.06;
constexpr qreal kAboveBoard = 0.26;
constexpr qreal kBelowBoard = 0.28;
constexpr qreal kHeroWidth = 1.42;
constexpr qreal kHeroHeight = 1.36;

bool hasFarBoss(const Battle& battle) {
    return std::any_of(battle.waves.begin(), battle.waves.end(), [](const Wave& wave) {
        return std::any_of(wave.enemies.begin(), wave.enemies.end(),
                           [](const Enemy& enemy) { return enemy.line == Line::Far && isBoss(enemy); });
    });
}

QRectF sceneBounds(const Level& level) {
    const SceneLayout unit{{}, 1, level.board.width(), level.board.height()};
    const qreal margin = linksPairs(level.mode) && level.rules.outsidePaths ? kPathRing : kRimRoom;
    const QRectF board = unit.boardRect().adjusted(-margin, -margin, margin, margin);
    if (!hasCombat(level.mode)) return board;
    const qreal headroom = kRimRoom / 2 + (hasFarBoss(level.battle) ? kLaneHeight + kLaneGap : 0);
    return board | unit.laneRect(Line::Far).adjusted(0, -headroom, 0, 0) | unit.heroRect(0, limits::kHeroes) |
           unit.heroRect(limits::kHeroes - 1, limits::kHeroes);
}

}  // namespace

SceneLayout SceneLayout::fitted(const Level& level, const QRectF& area, qreal pixelRatio, qreal largestCell, qreal zoom,
                                QPointF pan) {
    const QRectF bounds = sceneBounds(level);
    const qreal fit = std::min({area.width() / bounds.width(), area.height() / bounds.height(), largestCell});
    const qreal side = std::max(1.0, std::floor(fit * zoom * pixelRatio)) / pixelRatio;
    const QPointF corner = area.center() + pan - bounds.center() * side;
    return {QPointF((corner * pixelRatio).toPoint()) / pixelRatio, side, level.board.width(), level.board.height()};
}

Cell SceneLayout::cellAt(QPointF point) const {
    const QPointF at = toCells(point);
    return {static_cast<int>(std::floor(at.y())), static_cast<int>(std::floor(at.x()))};
}

QRectF SceneLayout::laneRect(Line line) const {
    const qreal top = -kAboveBoard - kLaneHeight - static_cast<int>(line) * (kLaneHeight + kLaneGap);
    return {origin + QPointF(0, top * cell), QSizeF(columns, kLaneHeight) * cell};
}

std::optional<Line> SceneLayout::laneAt(QPointF point) const {
    for (const Line line : {Line::Near, Line::Middle, Line::Far})
        if (laneRect(line).adjusted(0, -kLaneGap * cell, 0, 0).contains(point)) return line;
    return std::nullopt;
}

QRectF SceneLayout::enemyRect(const Wave& wave, int index) const {
    const Enemy& enemy = wave.enemies[index];
    qreal left = enemy.column;
    qreal right = enemy.column + enemy.width;
    bool rises = isBoss(enemy);
    for (const Enemy& other : wave.enemies) {
        if (static_cast<int>(other.line) == static_cast<int>(enemy.line) + 1 &&
            other.column < enemy.column + enemy.width && enemy.column < other.column + other.width)
            rises = false;
        if (&other == &enemy || other.line != enemy.line) continue;
        if (other.column + other.width == enemy.column + 1) left = enemy.column + 0.5;
        if (other.column == enemy.column + enemy.width - 1) right = enemy.column + enemy.width - 0.5;
    }
    const QRectF lane = laneRect(enemy.line);
    const qreal pad = cell * 0.04;
    return QRectF(lane.left() + left * cell, lane.top(), (right - left) * cell, lane.height())
        .adjusted(pad, pad - (rises ? (kLaneHeight + kLaneGap) * cell : 0), -pad, -pad);
}

QRectF SceneLayout::heroRect(int index, int count) const {
    const qreal left = (columns - count * kHeroWidth) / 2 + index * kHeroWidth;
    return {origin + QPointF(left + 0.05, rows + kBelowBoard) * cell, QSizeF(kHeroWidth - 0.1, kHeroHeight) * cell};
}

}  // namespace mw
