#include "app/panels/palette_groups.h"

#include <QMenu>

#include "app/panels/elements/element_edits.h"
#include "app/panels/elements/library_edits.h"
#include "app/render/art.h"
#include "app/render/cell_painter.h"
#include "app/render/drawing.h"
#include "app/render/synonyms.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"
#include "core/edit/library.h"

namespace mw {
namespace {

/// Pieces, then floors, covers and riders.
std::vector<Swatch> elementSwatches(Workspace& workspace, Owner owner) {
    const Level& level = workspace.current()->level();
    std::vector<const Element*> elements = availableElements(level);
    std::erase_if(elements, [&](const Element* it) { return ownerOf(level, it->name) != owner; });
    std::stable_sort(elements.begin(), elements.end(),
                     [](const Element* one, const Element* other) { return one->layer < other->layer; });
    std::vector<Swatch> swatches;
    for (const Element* element : elements) {
        Swatch& swatch = swatches.emplace_back(inkSwatch(workspace, {element->layer, element->token()}));
        swatch.showMenu = [&workspace, name = element->name](QPoint at) { showElementMenu(workspace, name, at); };
        swatch.keywords = swatch.id + ' ' + layerName(element->layer) + ' ' + synonymsOf(element->name).join(' ');
    }
    return swatches;
}

}  // namespace

void drawBlock(QPainter& painter, const Block& block, const QRectF& square) {
    const Board& board = block.level.board;
    const qreal side = square.width() / std::max(board.width(), board.height());
    const QPointF corner = square.center() - QPointF(board.width(), board.height()) * side / 2;
    const Skin skin(block.level);
    for (const Layer layer : {Layer::Floor, Layer::Pieces, Layer::Cover})
        for (const Cell cell : block.cells)
            if (const Token& token = board.layer(layer)[cell]; token.isCorner())
                skin.drawToken(
                    painter, token,
                    footprintRect(token, {corner + QPointF(cell.column, cell.row) * side, QSizeF(side, side)}));
}

std::vector<Swatch> tileSwatches(Workspace& workspace) {
    const Level& level = workspace.current()->level();
    int colors = linksPairs(level.mode) ? level.colors : limits::kColors;
    for (const Token& piece : level.board.pieces) colors = std::max(colors, piece.color);
    std::vector<Swatch> swatches;
    for (int color = 1; color <= colors; ++color)
        swatches.push_back(
            inkSwatch(workspace, {.token = Token::tile(color)}, color < 10 ? QString::number(color) : QString()));
    swatches.push_back(inkSwatch(workspace, {.token = Token::random()}, "0"));
    swatches.push_back(inkSwatch(workspace, {.token = Token::hole()}, "H"));
    swatches.push_back(inkSwatch(workspace, {}));
    return swatches;
}

std::vector<Swatch> specialSwatches(Workspace& workspace) {
    const Level& level = workspace.current()->level();
    std::vector<Swatch> swatches;
    if (!allows(level.mode, Mechanic::Specials)) return swatches;
    // They take the colour that the brush last had.
    const Token& ink = workspace.brush().ink.token;
    Token token = ink.isTile() ? Token::tile(ink.color) : Token::random();
    if (hasColorlessSpecials(level.mode, level.rules)) token = Token::colorless(Special::None);
    for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Rainbow, Special::Flyer}) {
        if (special == Special::Flyer && tapsGroups(level.mode)) continue;
        token.special = special;
        swatches.push_back(inkSwatch(workspace, {.token = fitted(token, level, Layer::Pieces)}));
    }
    return swatches;
}

std::vector<Swatch> packElementSwatches(Workspace& workspace) {
    return elementSwatches(workspace, Owner::Pack);
}

std::vector<Swatch> levelElementSwatches(Workspace& workspace) {
    return elementSwatches(workspace, Owner::Level);
}

std::vector<Swatch> builtInElementSwatches(Workspace& workspace) {
    std::vector<Swatch> swatches = elementSwatches(workspace, Owner::BuiltIn);
    swatches.push_back(
        {.id = "newElement",
         .name = Tr::tr("More elements… Right-click one to edit it."),
         .draw = [](QPainter& painter, const QRectF& square,
                    const Skin&) { themedIcon("add", &Theme::onAccent).paint(&painter, inset(square, 6).toRect()); },
         .choose = [&workspace] { addFromLibrary(workspace); },
         .isChosen = [](const Brush&) { return false; }});
    return swatches;
}

std::vector<Swatch> librarySwatches(Workspace& workspace) {
    const Level& level = workspace.current()->level();
    std::vector<Swatch> swatches;
    for (const LibraryEntry& entry : elementLibrary()) {
        const Element& element = entry.element;
        if (!entry.modes.has(level.mode) || findElement(level, element.name) != nullptr) continue;
        swatches.push_back({.id = "library." + QString::fromStdString(element.name),
                            .name = capitalized(element.name),
                            .draw =
                                [&element](QPainter& painter, const QRectF& square, const Skin&) {
                                    drawArt(painter, "elements/" + QString::fromStdString(element.picture), square);
                                },
                            .choose = [&workspace, &element] { takeFromLibrary(workspace, element, true); },
                            .isChosen = [](const Brush&) { return false; },
                            .keywords = synonymsOf(element.name).join(' ')});
    }
    return swatches;
}

std::vector<Swatch> stampSwatches(Workspace& workspace) {
    std::vector<Swatch> swatches;
    for (const std::shared_ptr<const Stamp>& stamp : workspace.stamps())
        swatches.push_back({.id = "stamp." + stamp->name,
                            .name = stamp->name,
                            .draw = [stamp](QPainter& painter, const QRectF& square,
                                            const Skin&) { drawBlock(painter, stamp->block, square); },
                            .choose = [&workspace, stamp] { workspace.chooseStamp(stamp->block); },
                            .isChosen = [stamp](const Brush& brush) { return brush.stamp == stamp->block; },
                            .showMenu =
                                [&workspace, stamp](QPoint at) {
                                    QMenu menu;
                                    const QAction* remove = menu.addAction(themedIcon("trash"), Tr::tr("Delete Stamp"));
                                    if (menu.exec(at) == remove) workspace.dropStamp(stamp->name);
                                }});
    return swatches;
}

}  // namespace mw
