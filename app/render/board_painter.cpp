#include "app/render/board_painter.h"

#include "app/render/art.h"
#include "app/render/cell_painter.h"
#include "app/render/drawing.h"
#include "app/render/flow_painter.h"
#include "app/render/outline.h"
#include "core/edit/flow_strokes.h"

namespace mw {
namespace {

constexpr qreal kSmallestMarkedCell = 22;

void forEachCellInSight(const QPainter& painter, const Board& board, const SceneLayout& layout, const auto& wanted,
                        const auto& paint) {
    const QRectF visible = painter.hasClipping() ? painter.clipBoundingRect() : layout.boardRect();
    for (const Cell cell : board.pieces.cells()) {
        if (!wanted(cell)) continue;
        if (const QRectF square = layout.cellRect(cell); visible.intersects(square) || holdsLarge(board, cell))
            paint(cell, square);
    }
}

void paintWall(QPainter& painter, const Wall& wall, const SceneLayout& layout) {
    const QLineF bar = wallLine(wall, layout);
    painter.setPen(roundPen(0x15182b, layout.cell * 0.17));
    painter.drawLine(bar);
    painter.setPen(roundPen(0xe9dcc0, layout.cell * 0.1));
    painter.drawLine(bar);
}

/// Fixtures sit on the edge through which pieces come or go, where they leave the cell's own piece in view.
QPointF edgePoint(Cell cell, Direction side, const SceneLayout& layout) {
    return layout.center(cell) + stepToward(side, layout) * 0.42;
}

/// The pictures are drawn for pieces that fall down.
void paintBadge(QPainter& painter, const QString& art, QPointF center, Direction gravity, const SceneLayout& layout) {
    constexpr std::array kTurn{0, 180, 90, -90};
    const int turn = kTurn[static_cast<std::size_t>(gravity)];
    drawSprite(painter, '#' + art + QString::number(turn), squareAt(center, layout.cell * 0.5), [&](QPainter& sprite) {
        const int pixels = sprite.device()->width();
        sprite.translate(32, 32);
        sprite.rotate(turn);
        sprite.drawImage(QRectF(-32, -32, 64, 64), artImage(art, pixels));
    });
}

void paintPortalEnd(QPainter& painter, Cell cell, bool isEntry, int number, const SceneLayout& layout,
                    Direction gravity) {
    const QPointF at = edgePoint(cell, isEntry ? gravity : opposite(gravity), layout);
    paintBadge(painter, isEntry ? "terrain/portal-in" : "terrain/portal-out", at, gravity, layout);
    if (layout.cell >= kSmallestMarkedCell)
        drawPill(painter, at + stepToward(isVertical(gravity) ? Direction::Right : Direction::Down, layout) * 0.27,
                 QString::number(number), layout.cell * 0.16, tileColor(number));
}

}  // namespace

std::vector<Cell> groundCells(const Board& board) {
    std::vector<Cell> cells = board.pieces.cells();
    std::erase_if(cells, [&](Cell cell) { return board.pieces[cell].isHole(); });
    return cells;
}

void paintGround(QPainter& painter, const Board& board, const SceneLayout& layout, const Skin& skin,
                 const Theme& theme) {
    const PainterScope scope(painter);
    const std::vector<Cell> cells = groundCells(board);
    const QPainterPath frame = outlineOf(cells, layout, 0.11, 0.26);
    painter.fillPath(frame.translated(0, layout.cell * 0.07), faded(0x05060f, 0.22));
    painter.fillPath(frame, theme.rim);
    painter.fillPath(outlineOf(cells, layout, 0.08, 0.23), theme.frame);
    const std::array<QString, 2> own = skin.cellArt();
    NumberedArt squares;
    for (const Cell cell : cells) {
        const int chequer = (cell.row + cell.column) % 2;
        squares.draw(painter, chequer, layout.cellRect(cell), [&](int pixels) {
            if (!own[chequer].isEmpty()) return artImage(own[chequer], pixels);
            const QColor color = chequer == 0 ? theme.cell : theme.otherCell;
            return spriteImage("#cell" + color.name(), pixels, [&color](QPainter& tile) {
                drawCard(tile, {1, 1, 62, 62}, 8, color);
            });
        });
    }
}

void paintLayer(QPainter& painter, const Board& board, Layer layer, const SceneLayout& layout, const Skin& skin,
                const Board* dealt) {
    const auto isFilled = [&](Cell cell) { return !board.layer(layer)[cell].isEmpty(); };
    forEachCellInSight(painter, board, layout, isFilled, [&](Cell cell, const QRectF& square) {
        paintCellLayer(painter, board, cell, layer, square, skin, dealt);
    });
}

void paintMarks(QPainter& painter, const Board& board, LayerSet shown, const SceneLayout& layout, const Skin& skin) {
    const auto isStacked = [&](Cell cell) { return !board.floor[cell].isEmpty() || !board.cover[cell].isEmpty(); };
    forEachCellInSight(painter, board, layout, isStacked, [&](Cell cell, const QRectF& square) {
        paintCellMarks(painter, board, cell, shown, square, skin);
    });
}

QLineF wallLine(const Wall& wall, const SceneLayout& layout) {
    const QRectF cell = layout.cellRect(wall.cell);
    const QPointF corner =
        wall.side == Direction::Right || wall.side == Direction::Down ? cell.bottomRight() : cell.topLeft();
    const QLineF edge(wall.side == Direction::Right || wall.side == Direction::Up ? cell.topRight() : cell.bottomLeft(),
                      corner);
    return {edge.pointAt(0.04), edge.pointAt(0.96)};
}

void paintFixtures(QPainter& painter, const Board& board, const SceneLayout& layout, const Level& level,
                   int firstPortal) {
    paintFlowMarks(painter, board, layout);
    for (const Wall& wall : board.walls) paintWall(painter, wall, layout);
    for (const Spawner& spawner : board.spawners) {
        const Direction gravity = gravityAt(level, spawner.cell);
        paintBadge(painter, "terrain/spawner", edgePoint(spawner.cell, opposite(gravity), layout), gravity, layout);
    }
    for (const Exit& exit : board.exits) {
        const Direction gravity = gravityAt(level, exit.cell);
        paintBadge(painter, "terrain/exit", edgePoint(exit.cell, gravity, layout), gravity, layout);
    }
    int number = firstPortal;
    for (const Portal& portal : board.portals) {
        if (portal.from) paintPortalEnd(painter, *portal.from, true, number, layout, gravityAt(level, *portal.from));
        if (portal.to) paintPortalEnd(painter, *portal.to, false, number, layout, gravityAt(level, *portal.to));
        ++number;
    }
}

void paintPortalWays(QPainter& painter, const std::vector<Portal>& portals, const SceneLayout& layout,
                     const Level& level, int firstPortal) {
    int number = firstPortal;
    for (const Portal& portal : portals) {
        const QColor color = tileColor(number++);
        if (!portal.from || !portal.to) continue;
        const Direction leaving = gravityAt(level, *portal.from);
        const Direction arriving = gravityAt(level, *portal.to);
        const QPointF start = edgePoint(*portal.from, leaving, layout);
        const QPointF end = edgePoint(*portal.to, opposite(arriving), layout);
        QPainterPath way(start);
        way.cubicTo(start + stepToward(leaving, layout) * 1.5, end - stepToward(arriving, layout) * 1.5, end);
        painter.strokePath(way, roundPen(faded(0x0d1020, 0.6), 5));
        painter.strokePath(way, roundPen(color, 2.5, Qt::DashLine));
    }
}

}  // namespace mw
