#include "app/render/outline.h"

#include <algorithm>
#include <array>

namespace mw {
namespace {

/// Right, down, left and up: a walk that keeps the cells on its right-hand side goes round them clockwise.
constexpr std::array<QPoint, 4> kHeadings{QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)};
/// The corner of a cell where its side with each heading starts.
constexpr std::array<QPoint, 4> kSideStarts{QPoint(0, 0), QPoint(1, 0), QPoint(1, 1), QPoint(0, 1)};

/// For each grid point, a bit for each heading in which a piece of the boundary leaves it.
class Boundary {
public:
    explicit Boundary(const std::vector<Cell>& cells) {
        QRect box;
        for (const Cell cell : cells) box |= QRect(cell.column, cell.row, 1, 1);
        corner_ = box.topLeft();
        Grid<char> inside(box.width(), box.height());
        for (const Cell cell : cells) inside[local({cell.column, cell.row})] = 1;
        edges_ = Grid<unsigned>(box.width() + 1, box.height() + 1);
        for (const Cell cell : cells)
            for (unsigned heading = 0; heading < 4; ++heading) {
                const QPoint at(cell.column, cell.row);
                const Cell outside = local(at + kHeadings[(heading + 3) % 4]);
                if (!inside.contains(outside) || inside[outside] == 0)
                    edges_[local(at + kSideStarts[heading])] |= 1U << heading;
            }
    }

    /// Every loop has a side that heads right, so trying each cell's top finds them all.
    QPolygonF takeLoop(QPoint start, qreal grow) {
        QPolygonF corners;
        QPoint at = start;
        for (unsigned heading = 0; take(at, heading);) {
            at += kHeadings[heading];
            // Turning right first keeps two cells that touch at a corner apart.
            unsigned next = (heading + 1) % 4;
            while (!has(at, next) && (at != start || next != 0)) next = (next + 3) % 4;
            if (next != heading)
                corners << QPointF(at) + QPointF(kHeadings[(heading + 3) % 4] + kHeadings[(next + 3) % 4]) * grow;
            heading = next;
        }
        return corners;
    }

private:
    Cell local(QPoint point) const { return {point.y() - corner_.y(), point.x() - corner_.x()}; }
    bool has(QPoint point, unsigned heading) const { return (edges_[local(point)] >> heading & 1U) != 0; }
    bool take(QPoint point, unsigned heading) {
        const bool present = has(point, heading);
        edges_[local(point)] &= ~(1U << heading);
        return present;
    }

    QPoint corner_;
    Grid<unsigned> edges_;
};

void addRoundedLoop(QPainterPath& path, const QPolygonF& corners, const SceneLayout& layout, qreal radius) {
    const auto toward = [&](QPointF from, QPointF to) {
        const qreal length = (to - from).manhattanLength();
        return layout.origin + (from + (to - from) * std::min(0.5, radius / length)) * layout.cell;
    };
    const qsizetype count = corners.size();
    for (qsizetype index = 0; index < count; ++index) {
        const QPointF corner = corners[index];
        const QPointF before = toward(corner, corners[(index + count - 1) % count]);
        if (index == 0)
            path.moveTo(before);
        else
            path.lineTo(before);
        path.quadTo(layout.origin + corner * layout.cell, toward(corner, corners[(index + 1) % count]));
    }
    if (count > 0) path.closeSubpath();
}

}  // namespace

QPainterPath outlineOf(const std::vector<Cell>& cells, const SceneLayout& layout, qreal grow, qreal radius) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    Boundary boundary(cells);
    for (const Cell cell : cells)
        addRoundedLoop(path, boundary.takeLoop({cell.column, cell.row}, grow), layout, radius);
    return path;
}

}  // namespace mw
