#include "app/tools/paint_tools.h"

#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/tools/ghost.h"
#include "core/edit/large.h"

namespace mw {
namespace {

/// A selection confines every tool.
Region confined(const Scene& scene, const Region& region) {
    return scene.document.selection().empty() ? region : common(region, scene.document.selection());
}

/// The block once for each cell, centred on it.
std::pair<Level, Region> stampedAlong(const Scene& scene, Level level, const Block& block, const Region& cells) {
    Region reached;
    for (const Cell cell : cells) {
        const Cell corner{cell.row - block.level.board.height() / 2, cell.column - block.level.board.width() / 2};
        const Region landing = shifted(block.cells, corner.row, corner.column);
        if (!common(landing, reached).empty()) continue;
        reached = united(reached, landing);
        level = pasted(std::move(level), block, corner, scene.document.view().editable(), scene.brush().symmetry);
    }
    reached = mirrored(reached, scene.brush().symmetry, level.board);
    return {std::move(level), reached};
}

/// The block as a repeating pattern over the cells.
std::pair<Level, Region> patterned(const Scene& scene, Level level, const Block& block, const Region& cells) {
    const Region region = confined(scene, clipped(cells, level.board));
    const Board& tile = block.level.board;
    const Cell corner = boundsOf(region).corner;
    Block sheet{block.level, {}};
    sheet.level.board = Board(level.board.width(), level.board.height());
    for (const Cell cell : region) {
        const Cell from{(cell.row - corner.row) % tile.height(), (cell.column - corner.column) % tile.width()};
        if (!holds(block.cells, from)) continue;
        sheet.cells.push_back(cell);
        for (const Layer layer : kLayers) sheet.level.board.layer(layer)[cell] = tile.layer(layer)[from];
    }
    const Region reached = mirrored(region, scene.brush().symmetry, level.board);
    return {pasted(std::move(level), sheet, {}, scene.document.view().editable(), scene.brush().symmetry), reached};
}

Token fittedInk(const Scene& scene) {
    return fitted(scene.brush().ink.token, scene.level(), scene.brush().ink.layer);
}

bool mayBeLarge(const Scene& scene) {
    return !scene.brush().stamp && fittedInk(scene).isElement() && scene.brush().ink.layer != Layer::Rider;
}

/// A line's cells, from its start.
std::vector<Cell> inOrderFrom(Cell start, std::vector<Cell> line) {
    const auto distance = [start](Cell cell) {
        return std::abs(cell.row - start.row) + std::abs(cell.column - start.column);
    };
    std::sort(line.begin(), line.end(), [&](Cell one, Cell other) { return distance(one) < distance(other); });
    return line;
}

std::pair<Level, Region> copiesOn(const Scene& scene, const Level& level, const std::vector<Bounds>& wanted) {
    std::vector<Bounds> places = placesAmong(wanted, scene.brush().symmetry, level.board);
    std::erase_if(places, [&](const Bounds& place) { return confined(scene, place.cells()) != place.cells(); });
    Region reached;
    for (const Bounds& place : places) reached = united(reached, place.cells());
    return {withCopies(level, places, scene.brush().ink, scene.document.view().editable()), reached};
}

}  // namespace

std::vector<Bounds> PaintTool::wantedPlaces(const Scene& scene, const Region& cells) const {
    if (kind_ == Kind::Eraser || !mayBeLarge(scene)) return {};
    const Token token = fittedInk(scene);
    const Board& board = scene.document.levelBeforeGesture().board;
    if (kind_ == Kind::Rectangle && cells.size() > 1 &&
        token.isLarge() != scene.modifiers.testFlag(Qt::ControlModifier))
        return {boundsOf(clipped(cells, board))};
    if (!token.isLarge()) return {};
    if (kind_ == Kind::Fill || (kind_ == Kind::Rectangle && cells.size() > 1))
        return placesIn(confined(scene, cells), token.width, token.height, Symmetry::None, board);
    std::vector<Bounds> places;
    for (const Cell corner : trail_.empty() ? cells : trail_) places.push_back({corner, token.width, token.height});
    return places;
}

bool PaintTool::cancel() {
    trail_.clear();
    return false;
}

Region PaintTool::firstCells(const Scene& scene) const {
    const bool shift = scene.modifiers.testFlag(Qt::ShiftModifier);
    if (kind_ == Kind::Fill) {
        const Layer layer = scene.brush().stamp ? Layer::Pieces : scene.brush().ink.layer;
        return (shift ? sameRegion : floodRegion)(scene.document.levelBeforeGesture().board, scene.cell(), layer);
    }
    return leavesTrail() && shift && last_ ? lineRegion(*last_, scene.cell()) : Region{scene.cell()};
}

std::pair<Level, Region> PaintTool::outcome(const Scene& scene, const Region& cells) const {
    const Level& level = scene.document.levelBeforeGesture();
    const Brush& brush = scene.brush();
    if (brush.stamp && kind_ != Kind::Eraser) {
        const auto stamp = kind_ == Kind::Freehand || kind_ == Kind::Line ? stampedAlong : patterned;
        auto [stamped, reached] = stamp(scene, level, *brush.stamp, cells);
        const Region inside = confined(scene, reached);
        if (inside == reached) return {std::move(stamped), inside};
        return {inside.empty() ? level : pasted(level, copied(stamped, inside), boundsOf(inside).corner), inside};
    }
    if (const std::vector<Bounds> wanted = wantedPlaces(scene, cells); !wanted.empty())
        return copiesOn(scene, level, wanted);
    const Region region = confined(scene, mirrored(cells, brush.symmetry, level.board));
    const LayerSet layers = scene.document.view().editable();
    if (kind_ != Kind::Eraser) return {painted(level, region, brush.ink, layers), region};
    return {(scene.modifiers.testFlag(Qt::ControlModifier) ? erased : peeled)(level, region, layers), region};
}

void PaintTool::press(const Scene& scene) {
    const Brush& brush = scene.brush();
    const bool inks = kind_ != Kind::Eraser && !brush.stamp;
    const QString what = brush.stamp ? Tr::tr("a stamp") : tokenName(brush.ink.token, scene.level()).toLower();
    scene.document.beginGesture(kind_ == Kind::Eraser ? Tr::tr("Erase")
                                : kind_ == Kind::Fill ? Tr::tr("Fill with %1").arg(what)
                                                      : Tr::tr("Paint %1").arg(what));
    cells_ = firstCells(scene);
    trail_ = inOrderFrom(last_.value_or(scene.cell()), cells_);
    last_ = start_ = scene.cell();
    auto [level, reached] = outcome(scene, cells_);
    scene.document.updateGesture(std::move(level));

    if (!scene.onBoard()) return;
    if (inks && !scene.document.view().editable().has(hostOf(brush.ink.layer)))
        emit scene.workspace.notice(
            Tr::tr("The %1 layer is locked or hidden.").arg(layerName(hostOf(brush.ink.layer)).toLower()));
    else if (reached.empty() && !wantedPlaces(scene, cells_).empty() && !confined(scene, cells_).empty())
        emit scene.workspace.notice(Tr::tr("It does not fit there."));
    else if (const Token& piece = scene.board().pieces[start_];
             inks && brush.ink.layer == Layer::Rider && !piece.isTile() && !piece.isRandom())
        emit scene.workspace.notice(Tr::tr("A rider needs a tile to ride on."));
    else if (reached.empty())
        emit scene.workspace.notice(Tr::tr("Tools work only inside the selection. Escape drops it."));
}

void PaintTool::drag(const Scene& scene) {
    const Cell cell = scene.cell();
    if (kind_ == Kind::Fill || !last_ || (cell == *last_ && kind_ != Kind::Rectangle)) return;
    if (leavesTrail())
        cells_ = united(cells_, lineRegion(*last_, cell));
    else if (kind_ == Kind::Line)
        cells_ = lineRegion(start_, cell);
    else
        cells_ = (scene.modifiers.testFlag(Qt::ShiftModifier) ? frameRegion : boxRegion)(start_, cell);
    if (!leavesTrail()) trail_.clear();
    const Cell from = leavesTrail() ? *last_ : start_;
    for (const Cell next : inOrderFrom(from, lineRegion(from, cell))) trail_.push_back(next);
    last_ = cell;
    scene.document.updateGesture(outcome(scene, cells_).first);
}

void PaintTool::paint(QPainter& painter, const Scene& scene, bool pressed) const {
    if (pressed) {
        const Region shown = leavesTrail() ? Region{scene.cell()} : cells_;
        const std::vector<Bounds> wanted = wantedPlaces(scene, cells_);
        if (wanted.size() == 1 && !hasGround(scene.board(), wanted.front()))
            paintMisfit(painter, scene, wanted.front().cells());
        else
            paintOutline(painter, scene,
                         wanted.empty() ? mirrored(shown, scene.brush().symmetry, scene.level().board)
                                        : outcome(scene, cells_).second);
        if (kind_ == Kind::Line || kind_ == Kind::Rectangle) paintSizeLabel(painter, scene, start_, scene.cell());
    } else if (scene.onBoard()) {
        const Region cells = firstCells(scene);
        const auto [level, reached] = outcome(scene, cells);
        paintGhost(painter, scene, level, reached);
        if (const std::vector<Bounds> wanted = wantedPlaces(scene, cells); reached.empty() && !wanted.empty())
            paintMisfit(painter, scene, wanted.back().cells());
    }
}

QString PaintTool::hint(const Scene& scene) const {
    if (scene.brush().stamp && kind_ != Kind::Eraser)
        return Tr::tr("Click to stamp · X and Y flip it · Z turns it · Escape drops it");
    if (kind_ == Kind::Rectangle && mayBeLarge(scene))
        return fittedInk(scene).isLarge()
                   ? Tr::tr("Drag out one copy of any size · Ctrl fills the box with copies")
                   : Tr::tr(
                         "Drag from corner to corner · Shift paints only the border · Ctrl drags out one large copy");
    switch (kind_) {
    case Kind::Freehand:
        return Tr::tr("Drag to paint · Shift-click draws a line · Right-click picks · Right-drag takes a stamp");
    case Kind::Line: return Tr::tr("Drag from one end to the other · Escape cancels");
    case Kind::Rectangle: return Tr::tr("Drag from corner to corner · Shift paints only the border");
    case Kind::Fill: return Tr::tr("Click to fill joined cells · Shift fills all that are alike");
    case Kind::Eraser: break;
    }
    return Tr::tr("Drag to take off the top layer · Ctrl takes off all layers");
}

void PickerTool::release(const Scene& scene) {
    const Region region = clipped(boxRegion(start_, scene.cell()), scene.level().board);
    if (region.size() == 1)
        scene.workspace.chooseInk(topInk(scene.level().board, region.front(), scene.document.view().visible()));
    else if (!region.empty())
        scene.workspace.chooseStamp(
            scene.document.blockOf(withWholeElements(region, scene.level().board, scene.document.view().editable())));
}

void PickerTool::paint(QPainter& painter, const Scene& scene, bool pressed) const {
    const Region region = clipped(boxRegion(pressed ? start_ : scene.cell(), scene.cell()), scene.level().board);
    paintOutline(painter, scene, region);
    if (region.size() > 1) paintSizeLabel(painter, scene, region.front(), region.back());
    if (region.size() != 1) return;
    const QRectF card = squareAt(scene.point() + QPointF(32, -32), 40);
    drawCard(painter, card, 9, currentTheme().frame, QPen(Qt::white, 1.5));
    scene.document.skin().drawSwatch(
        painter, topInk(scene.level().board, region.front(), scene.document.view().visible()).token, inset(card, 4));
}

QString PickerTool::hint(const Scene& /*scene*/) const {
    return Tr::tr("Click to paint with what is on a cell · Drag to take a stamp");
}

}  // namespace mw
