#include "app/render/board_painter.h"

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"

namespace mw {
namespace {

constexpr qreal kDealtOpacity = 0.84;
constexpr qreal kSmallestMarkedCell = 22;

void paintDealt(QPainter& painter, const Token& tile, const QRectF& cell, const Skin& skin) {
    const qreal opacity = painter.opacity();
    painter.setOpacity(opacity * kDealtOpacity);
    skin.drawToken(painter, tile, inset(cell, cell.width() * (skin.level().mode == Mode::Link ? 0.05 : 0.1)));
    painter.setOpacity(opacity);
    if (cell.width() < kSmallestMarkedCell) return;
    const qreal side = std::max(11.0, cell.width() * 0.24);
    drawSprite(painter, QStringLiteral("#dealt"), {cell.right() - side - 1, cell.bottom() - side - 1, side, side},
               [](QPainter& mark) {
                   drawCard(mark, {2, 2, 60, 60}, 30, faded(0x1b2038, 0.75));
                   drawLabel(mark, {0, 0, 64, 64}, "?", sizedFont(48, QFont::Bold), 0xaab4e0, Qt::AlignHCenter);
               });
}

void paintWall(QPainter& painter, const Wall& wall, const SceneLayout& layout) {
    const QRectF cell = layout.cellRect(wall.cell);
    const QLineF edge(wall.side == Direction::Right ? cell.topRight() : cell.bottomLeft(), cell.bottomRight());
    const QLineF bar(edge.pointAt(0.04), edge.pointAt(0.96));
    painter.setPen(roundPen(0x15182b, layout.cell * 0.17));
    painter.drawLine(bar);
    painter.setPen(roundPen(0xe9dcc0, layout.cell * 0.1));
    painter.drawLine(bar);
}

/// Fixtures sit on a cell's top or bottom edge, where they leave its piece in view.
QRectF edgeBadge(Cell cell, qreal along, bool top, const SceneLayout& layout) {
    return squareAt(layout.center(cell) + QPointF(along, top ? -0.42 : 0.42) * layout.cell, layout.cell * 0.5);
}

void paintPortalEnd(QPainter& painter, Cell cell, bool isEntry, int number, const SceneLayout& layout) {
    const QRectF badge = edgeBadge(cell, 0, !isEntry, layout);
    drawArt(painter, isEntry ? "terrain/portal-in" : "terrain/portal-out", badge);
    if (layout.cell >= kSmallestMarkedCell)
        drawPill(painter, {badge.right(), badge.center().y()}, QString::number(number), layout.cell * 0.16,
                 tileColor(number));
}

}  // namespace

std::vector<Cell> groundCells(const Board& board) {
    std::vector<Cell> cells = board.pieces.cells();
    std::erase_if(cells, [&](Cell cell) { return board.pieces[cell].isHole(); });
    return cells;
}

void paintGround(QPainter& painter, const Board& board, const SceneLayout& layout, const Theme& theme) {
    const PainterScope scope(painter);
    const std::vector<Cell> cells = groundCells(board);
    const QPainterPath frame = outlineOf(cells, layout, 0.11, 0.26);
    painter.fillPath(frame.translated(0, layout.cell * 0.07), faded(0x05060f, 0.22));
    painter.fillPath(frame, theme.rim);
    painter.fillPath(outlineOf(cells, layout, 0.08, 0.23), theme.frame);
    for (const Cell cell : cells) {
        const QColor color = (cell.row + cell.column) % 2 == 0 ? theme.cell : theme.otherCell;
        drawSprite(painter, "#cell" + color.name(), layout.cellRect(cell), [&color](QPainter& tile) {
            drawCard(tile, {1, 1, 62, 62}, 8, color);
        });
    }
}

void paintLayer(QPainter& painter, const Board& board, Layer layer, const SceneLayout& layout, const Skin& skin,
                const Board* dealt) {
    const QRectF visible = painter.hasClipping() ? painter.clipBoundingRect() : layout.boardRect();
    for (const Cell cell : board.pieces.cells()) {
        const Token& token = board.layer(layer)[cell];
        const QRectF rect = layout.cellRect(cell);
        if (token.isEmpty() || !visible.intersects(rect)) continue;
        if (token.isRandom() && dealt != nullptr && dealt->contains(cell) && dealt->pieces[cell].isTile())
            paintDealt(painter, Token::tile(dealt->pieces[cell].color, token.special), rect, skin);
        else
            skin.drawToken(painter, token, rect);
    }
}

void paintFixtures(QPainter& painter, const Board& board, const SceneLayout& layout) {
    for (const Wall& wall : board.walls) paintWall(painter, wall, layout);
    for (const Spawner& spawner : board.spawners)
        drawArt(painter, "terrain/spawner", edgeBadge(spawner.cell, 0, true, layout));
    for (const Exit& exit : board.exits) drawArt(painter, "terrain/exit", edgeBadge(exit.cell, 0, false, layout));
    int number = 0;
    for (const Portal& portal : board.portals) {
        ++number;
        if (portal.from) paintPortalEnd(painter, *portal.from, true, number, layout);
        if (portal.to) paintPortalEnd(painter, *portal.to, false, number, layout);
    }
}

}  // namespace mw
