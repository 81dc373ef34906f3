#include "app/canvas/flow_overlay.h"

#include <set>

#include "app/render/art.h"
#include "app/render/board_painter.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/tr.h"
#include "core/edit/flow_strokes.h"
#include "core/edit/place_fixtures.h"

namespace mw {
namespace {

constexpr QRgb kFallColor = 0xdfe8ff;
constexpr QRgb kSlideColor = 0xffb84d;
constexpr QRgb kSourceColor = 0x5ff0a0;

/// On the edge or the corner through which pieces come into `to`.
void paintFeedArrow(QPainter& painter, const SceneLayout& layout, Cell from, Cell to, QRgb color) {
    const QPointF way(std::clamp(to.column - from.column, -1, 1), std::clamp(to.row - from.row, -1, 1));
    const int angle = qRound(QLineF({}, way).angle());
    drawSprite(painter, QStringLiteral("#feed %1 %2").arg(angle).arg(color),
               squareAt(layout.center(to) - way * layout.cell * 0.45, layout.cell * 0.56), [=](QPainter& sprite) {
                   sprite.translate(32, 32);
                   sprite.rotate(-angle);
                   for (const QPen& pen : {roundPen(faded(0x0d1020, 0.9), 14), roundPen(color, 7)}) {
                       sprite.setPen(pen);
                       sprite.drawLine(-20, 0, 18, 0);
                       sprite.drawPolyline(QPolygonF{{6.0, -13.0}, {20.0, 0.0}, {6.0, 13.0}});
                   }
               });
}

Region upstreamOf(const Grid<CellFlow>& flow, Cell start) {
    std::set<Cell> seen{start};
    for (std::vector<Cell> open{start}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Cell feeder : flow[cell].from)
            if (seen.insert(feeder).second) open.push_back(feeder);
    }
    return {seen.begin(), seen.end()};
}

QString feedText(const CellFlow& flow) {
    if (flow.wantsRefill && flow.refill == CellFlow::Refill::Never) return Tr::tr("Never refilled");
    if (flow.wantsRefill && flow.refill == CellFlow::Refill::Later) return Tr::tr("Refilled once an obstacle breaks");
    switch (flow.feed) {
    case CellFlow::Feed::Source: return Tr::tr("New pieces enter");
    case CellFlow::Feed::Portal: return Tr::tr("Fed by a portal");
    case CellFlow::Feed::Slide: return Tr::tr("Fed by slides");
    case CellFlow::Feed::Nothing: return Tr::tr("Nothing feeds it");
    case CellFlow::Feed::Fall: break;
    }
    return {};
}

}  // namespace

void FlowOverlay::operator()(QPainter& painter, const Scene& scene) {
    if (scene.play() != nullptr && !scene.play()->atRest()) return;
    const Level& level = scene.level();
    if (revision_ != scene.document.revision() || board_ != scene.board()) {
        Level shown = level;
        for (const Layer layer : kLayers) shown.board.layer(layer) = scene.board().layer(layer);
        flow_ = traceFlow(shown);
        board_ = scene.board();
        revision_ = scene.document.revision();
    }
    const SceneLayout& layout = scene.layout;

    const std::vector<Cell> cells = groundCells(board_);
    for (const Cell cell : cells) {
        const QRectF rect = layout.cellRect(cell);
        painter.fillRect(rect, faded(0x0d1020, 0.42));
        if (!flow_[cell].wantsRefill || flow_[cell].refill == CellFlow::Refill::Now) continue;
        const QColor color = flow_[cell].refill == CellFlow::Refill::Never ? darkTheme().bad : darkTheme().warning;
        painter.fillRect(rect, faded(color, 0.2));
        painter.fillRect(rect, QBrush(faded(color, 0.8), Qt::BDiagPattern));
    }
    const bool pointed = scene.onBoard() && flow_[scene.cell()].takesPieces;
    if (pointed) {
        const QPainterPath way = outlineOf(upstreamOf(flow_, scene.cell()), layout, -0.05, 0.2);
        painter.fillPath(way, faded(kSourceColor, 0.16));
        painter.strokePath(way, QPen(QColor(kSourceColor), 1.5));
    }

    const std::vector<const Element*> elements = usedElements(level);
    const bool hasItems = std::any_of(elements.begin(), elements.end(), [](const Element* it) { return it->exits; });
    Board fixtures = level.board;
    fixtures.gravity.clear();  // The feed arrows say the same.
    for (const Cell cell : cells) {
        const CellFlow& flow = flow_[cell];
        if (hasItems && flow.isExit && !hasExit(fixtures, cell)) fixtures.exits.push_back({cell});
        if (flow.feed == CellFlow::Feed::Source)
            paintFeedArrow(painter, layout, neighbor(cell, opposite(gravityAt(level, cell))), cell, kSourceColor);
        if (flow.feed == CellFlow::Feed::Portal) continue;
        for (const Cell from : flow.from)
            paintFeedArrow(painter, layout, from, cell, flow.feed == CellFlow::Feed::Slide ? kSlideColor : kFallColor);
    }
    paintPortalWays(painter, fixtures.portals, layout, level);
    paintFixtures(painter, fixtures, layout, level);
    if (const QString text = pointed ? feedText(flow_[scene.cell()]) : QString(); !text.isEmpty())
        drawPill(painter, layout.center(scene.cell()) + QPointF(0, layout.cell * 0.5 + 14), text, 12, kSourceColor);
}

}  // namespace mw
