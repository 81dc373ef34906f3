#include "app/render/flow_painter.h"

#include <QPainterPath>

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "core/edit/flow_strokes.h"

namespace mw {
namespace {

constexpr QRgb kRailColor = 0xc9a04e;
constexpr QRgb kBeltColor = 0x1b1e2c;
constexpr QRgb kTreadColor = 0x343a50;
constexpr qreal kSmallestLetteredCell = 22;

/// On the edge through which pieces leave the cell.
void paintChevron(QPainter& painter, Cell cell, Direction way, const SceneLayout& layout, const QColor& color,
                  qreal size) {
    const QPointF step = stepToward(way, layout);
    const int angle = qRound(QLineF({}, step).angle());
    drawSprite(painter, QStringLiteral("#chevron %1 %2").arg(angle).arg(color.rgba()),
               squareAt(layout.center(cell) + step / 2, layout.cell * size), [&](QPainter& sprite) {
                   sprite.translate(32, 32);
                   sprite.rotate(-angle);
                   for (const QPen& pen : {roundPen(faded(0x0d1020, 0.7 * color.alphaF()), 20), roundPen(color, 11)}) {
                       sprite.setPen(pen);
                       sprite.drawPolyline(QPolygonF{{-10.0, -20.0}, {10.0, 0.0}, {-10.0, 20.0}});
                   }
               });
}

void paintGate(QPainter& painter, Cell cell, Direction side, int number, const SceneLayout& layout) {
    const QPointF middle = layout.center(cell) + stepToward(side, layout) * 0.47;
    const QPointF half = stepToward(isVertical(side) ? Direction::Right : Direction::Down, layout) * 0.4;
    const QColor color = tileColor(number % limits::kColors + 1);
    for (const QPen& pen : {roundPen(0x15182b, layout.cell * 0.13), roundPen(color, layout.cell * 0.07)}) {
        painter.setPen(pen);
        painter.drawLine(middle - half, middle + half);
    }
    if (layout.cell >= kSmallestLetteredCell)
        drawPill(painter, middle, QChar('A' + number % 26), layout.cell * 0.16, color);
}

}  // namespace

std::vector<BeltCell> beltCellsOf(const Conveyor& conveyor) {
    const std::vector<Cell>& cells = conveyor.cells;
    const std::size_t count = cells.size();
    const auto wayOn = [&](std::size_t index) {
        // Two cells would otherwise point at each other.
        return count == 2 && index == 1 ? std::nullopt : directionBetween(cells[index], cells[(index + 1) % count]);
    };
    std::vector<BeltCell> belt;
    belt.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::optional<Direction> in = wayOn((index + count - 1) % count);
        const std::optional<Direction> out = wayOn(index);
        const Direction straight = in.value_or(out.value_or(Direction::Right));
        belt.push_back({cells[index], straight, out.value_or(straight), !out});
    }
    return belt;
}

QPointF stepToward(Direction side, const SceneLayout& layout) {
    return layout.center(neighbor({}, side)) - layout.center({});
}

void paintBelt(QPainter& painter, const Conveyor& conveyor, const SceneLayout& layout, qreal travel) {
    QPainterPath way;
    bool starts = true;
    for (const BeltCell& part : beltCellsOf(conveyor)) {
        const QPointF middle = layout.center(part.cell);
        if (std::exchange(starts, part.jumps)) way.moveTo(middle - stepToward(part.in, layout) / 2);
        way.lineTo(middle);
        way.lineTo(middle + stepToward(part.out, layout) / 2);
    }
    const auto band = [&](QRgb color, qreal width) {
        return QPen(QColor(color), layout.cell * width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    };
    painter.strokePath(way, band(kRailColor, 0.97));
    painter.strokePath(way, band(kBeltColor, 0.89));
    // A pen measures its dashes in its own width.
    constexpr qreal kTreadWidth = 0.8;
    QPen treads = band(kTreadColor, kTreadWidth);
    treads.setDashPattern({0.125 / kTreadWidth, 0.125 / kTreadWidth});
    treads.setDashOffset((1 - travel) / kTreadWidth);
    painter.strokePath(way, treads);
}

void paintFlowMarks(QPainter& painter, const Board& board, const SceneLayout& layout) {
    for (const Pull& pull : board.gravity)
        paintChevron(painter, pull.cell, pull.direction, layout, faded(0xdfe8ff, 0.7), 0.24);
    int gates = 0;
    for (const Conveyor& conveyor : board.conveyors) {
        const std::vector<BeltCell> belt = beltCellsOf(conveyor);
        for (std::size_t index = 0; index < belt.size(); ++index) {
            const BeltCell& part = belt[index];
            const BeltCell& next = belt[(index + 1) % belt.size()];
            if (!part.jumps) {
                paintChevron(painter, part.cell, part.out, layout, 0xffd27a, 0.32);
                continue;
            }
            paintGate(painter, part.cell, part.out, gates, layout);
            paintGate(painter, next.cell, opposite(next.in), gates++, layout);
        }
    }
}

}  // namespace mw
