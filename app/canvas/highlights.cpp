#include "app/canvas/highlights.h"

#include "app/canvas/step_painter.h"
#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/tools/ghost.h"
#include "core/modes/battle/targets.h"

namespace mw {
namespace {

constexpr qreal kSmallestLabelledCell = 34;
constexpr qreal kGroupInset = -0.055;
constexpr qreal kGroupRadius = 0.24;

/// `around` has a bit for each of the nine cells about one that is in its group.
int numberOfPart(int around, int color, bool strong) {
    return around | (strong ? 1 << 9 : 0) | color << 10;
}

/// One cell's part of a group's outline.
QImage groupPart(int around, int color, bool strong, int pixels) {
    const QString key = "#group" + QString::number(numberOfPart(around, color, strong));
    return spriteImage(key, pixels, [&](QPainter& sprite) {
        std::vector<Cell> cells;
        for (int place = 0; place < 9; ++place)
            if ((around >> place & 1) != 0) cells.push_back({place / 3 - 1, place % 3 - 1});
        const QPainterPath path = outlineOf(cells, {{}, 64}, kGroupInset, kGroupRadius);
        sprite.fillPath(path, faded(tileColor(color), strong ? 0.34 : 0.11));
        sprite.strokePath(path, QPen(faded(tileColor(color), strong ? 1 : 0.38), strong ? 3 : 1.8));
    });
}

/// That part depends only on the cell's neighbours, so hundreds of groups are drawn from a few sprites.
void paintGroupShape(QPainter& painter, const Scene& scene, const Group& group, bool strong, NumberedArt& parts) {
    // A bit a cell, with an empty ring round the board.
    std::array<std::uint64_t, limits::kSide + 2> rows{};
    for (const Cell cell : group.cells) rows[cell.row + 1] |= std::uint64_t{2} << cell.column;
    for (const Cell cell : group.cells) {
        int around = 0;
        for (int row = 0; row < 3; ++row)
            around |= static_cast<int>(rows[cell.row + row] >> cell.column & 7) << 3 * row;
        parts.draw(painter, numberOfPart(around, group.color, strong), scene.layout.cellRect(cell),
                   [around, strong, &group](int pixels) { return groupPart(around, group.color, strong, pixels); });
    }
}

/// On the top edge of the group's first cell, where it hides the least.
QPointF labelPoint(const Scene& scene, const Group& group) {
    const Cell first = group.cells.front();
    const bool wide = holds(group.cells, neighbor(first, Direction::Right));
    return scene.layout.center(first) + QPointF(wide ? 0.5 : 0, -0.42) * scene.layout.cell;
}

void paintFullLabel(QPainter& painter, const Scene& scene, const Group& group, const QString& text) {
    const QPointF at = labelPoint(scene, group);
    const bool pointed = holds(group.cells, scene.cell());
    drawPill(painter, at - QPointF(0, pointed ? 6 : 0),
             pointed && group.leaves != Special::None ? text + " → " + specialName(group.leaves).toLower() : text,
             pointed ? 13 : 11, tileColor(group.color));
}

void paintLeftSpecial(QPainter& painter, const Scene& scene, const Group& group) {
    if (group.leaves == Special::None) return;
    const QRectF badge = squareAt(scene.layout.center(group.cells.back()) + QPointF(0.26, 0.26) * scene.layout.cell,
                                  scene.layout.cell * 0.46);
    drawCached(painter, "#leaves" + QString::number(group.color), inset(badge, -1), [&](QPainter& disc) {
        drawCard(disc, badge, badge.width() / 2, faded(0x0d1020, 0.85), QPen(tileColor(group.color), 1));
    });
    scene.document.skin().drawToken(painter, Token::colorless(group.leaves), inset(badge, badge.width() * 0.1));
}

void drawArrowSprite(QPainter& sprite, bool vertical, bool strong) {
    sprite.translate(32, 32);
    if (vertical) sprite.rotate(90);
    drawCard(sprite, {-30, -19, 60, 38}, 19, strong ? QColor(0xffd93b) : faded(0x0d1020, 0.82),
             QPen(strong ? QColor(0x0d1020) : faded(Qt::white, 0.35), 2.5));
    sprite.setPen(Qt::NoPen);
    sprite.setBrush(QColor(strong ? 0x0d1020 : 0xffffff));
    for (const qreal side : {-1.0, 1.0})
        sprite.drawPolygon(QPolygonF{{side * 21, 0.0}, {side * 5, -11.0}, {side * 5, 11.0}});
}

}  // namespace

void paintMatchShapes(QPainter& painter, const Scene& scene) {
    NumberedArt parts;
    for (const Group& match : scene.highlights().matches) paintGroupShape(painter, scene, match, true, parts);
}

void paintMatchLabels(QPainter& painter, const Scene& scene) {
    for (const Group& match : scene.highlights().matches) {
        if (scene.layout.cell < kSmallestLabelledCell && !holds(match.cells, scene.cell())) continue;
        paintLeftSpecial(painter, scene, match);
        paintFullLabel(painter, scene, match, Tr::tr("%1 · +%2").arg(shapeName(match.shape), numberText(match.score)));
    }
}

void paintMoveArrows(QPainter& painter, const Scene& scene) {
    // Walls and the flow's arrows lie on the same edges.
    if (scene.workspace.option("view.flow") || (scene.play() == nullptr && scene.brush().tool == "wall")) return;
    const Cell pointed = scene.cell();
    NumberedArt arrows;
    for (const Move& move : scene.highlights().moves) {
        const bool vertical = move.from.column == move.to.column;
        const bool strong = move.from == pointed || move.to == pointed;
        const QPointF edge = (scene.layout.center(move.from) + scene.layout.center(move.to)) / 2;
        const int look = (vertical ? 1 : 0) + (strong ? 2 : 0);
        arrows.draw(painter, look, squareAt(edge, std::max(11.0, scene.layout.cell * (strong ? 0.48 : 0.36))),
                    [=](int pixels) {
                        return spriteImage("#move" + QString::number(look), pixels,
                                           [=](QPainter& sprite) { drawArrowSprite(sprite, vertical, strong); });
                    });
    }
}

void paintGroupShapes(QPainter& painter, const Scene& scene) {
    const Cell pointed = scene.cell();
    NumberedArt parts;
    for (const auto* groups : {&scene.highlights().groups, &scene.highlights().specials})
        for (const Group& group : *groups) paintGroupShape(painter, scene, group, holds(group.cells, pointed), parts);
}

void paintGroupScores(QPainter& painter, const Scene& scene) {
    if (scene.layout.cell < kSmallestLabelledCell) return;
    for (const Group& group : scene.highlights().groups) {
        if (holds(group.cells, scene.cell()) || group.cells.size() < 3) continue;
        const QString text = Tr::tr("%1 · +%2").arg(group.cells.size()).arg(numberText(group.score));
        drawPill(painter, labelPoint(scene, group), text, 10, faded(tileColor(group.color), 0.7));
    }
}

void paintGroupLabels(QPainter& painter, const Scene& scene) {
    const Group* pointed = nullptr;
    for (const Group& group : scene.highlights().groups) {
        if (holds(group.cells, scene.cell())) pointed = &group;
        if (scene.layout.cell >= kSmallestLabelledCell) paintLeftSpecial(painter, scene, group);
    }
    if (pointed != nullptr)
        paintFullLabel(painter, scene, *pointed,
                       Tr::tr("%1 tiles · +%2").arg(pointed->cells.size()).arg(numberText(pointed->score)));
}

void paintLinks(QPainter& painter, const Scene& scene) {
    const Cell pointed = scene.cell();
    const qreal dot = std::max(7.0, scene.layout.cell * 0.24);
    for (const LinkPath& path : scene.highlights().links)
        for (const Cell end : {path.front(), path.back()})
            drawSprite(painter, QStringLiteral("#open"), {scene.layout.cellRect(end).topLeft(), QSizeF(dot, dot)},
                       [](QPainter& sprite) {
                           drawCard(sprite, {8, 8, 48, 48}, 24, QColor(0x35d07f), QPen(QColor(0x0d1020), 9));
                       });
    for (const LinkPath& path : scene.highlights().links) {
        if (path.front() != pointed && path.back() != pointed) continue;
        for (const Cell end : {path.front(), path.back()}) paintOutline(painter, scene, {end}, 0x5ff0a0);
        paintLinkPath(painter, scene.layout, path, 0x5ff0a0);
    }
}

void paintColumnTargets(QPainter& painter, const Scene& scene) {
    const PlaySession* play = scene.play();
    if (scene.wave() == nullptr || !scene.onBoard() || (play != nullptr && !play->atRest())) return;
    const std::vector<int> targets =
        columnTargets(*scene.wave(), scene.cell().column,
                      play != nullptr ? play->shown().battle.enemies : std::vector<FighterState>{});
    const QRectF cell = scene.layout.cellRect(scene.cell());
    const qreal top =
        targets.empty() ? scene.layout.laneRect(Line::Far).top() : scene.fighterRect({false, targets.front()}).bottom();
    QLinearGradient beam(0, top, 0, cell.top());
    beam.setColorAt(0, faded(0xffd93b, targets.empty() ? 0.03 : 0.3));
    beam.setColorAt(1, faded(0xffd93b, 0.08));
    painter.fillRect(QRectF(cell.left() + 2, top, cell.width() - 4, cell.top() - top), beam);
    for (const int index : targets)
        drawCard(painter, scene.fighterRect({false, index}), scene.layout.cell * 0.14, Qt::NoBrush,
                 QPen(QColor(0xffd93b), 2.5));
    drawPill(painter, {cell.center().x(), top + (targets.empty() ? scene.layout.cell / 2 : 8)},
             targets.empty()      ? Tr::tr("Open")
             : targets.size() > 1 ? Tr::tr("Half each")
                                  : Tr::tr("Hit"),
             11, 0xffd93b);
}

QString highlightSummary(const Scene& scene) {
    const Highlights& found = scene.highlights();
    if (scene.play() != nullptr ? !scene.play()->atRest() : !scene.document.isAnalyzed()) return {};
    if (tapsGroups(scene.level().mode))
        return counted(std::ssize(found.groups), Tr::tr("%1 group"), Tr::tr("%1 groups"));
    if (linksPairs(scene.level().mode))
        return counted(std::ssize(found.links), Tr::tr("%1 open pair"), Tr::tr("%1 open pairs"));
    return counted(std::ssize(found.matches), Tr::tr("%1 match"), Tr::tr("%1 matches")) + " · " +
           counted(std::ssize(found.moves), Tr::tr("%1 move"), Tr::tr("%1 moves"));
}

}  // namespace mw
