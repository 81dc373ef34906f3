#include "app/canvas/cell_stack.h"

#include <QBuffer>

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "core/edit/flow_strokes.h"
#include "core/edit/place_fixtures.h"

namespace mw {
namespace {

QString inlinePicture(const StackEntry& entry, qreal pixelRatio) {
    constexpr int kSide = 32;
    QImage image(QSize(kSide, kSide) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        drawCard(painter, image.rect(), 5 * pixelRatio, currentTheme().cell);
        entry.draw(painter, inset(image.rect(), 2 * pixelRatio));
    }
    QBuffer png;
    image.save(&png, "PNG");
    return QStringLiteral("<img width=%1 height=%1 src='data:image/png;base64,%2'>")
        .arg(kSide)
        .arg(QString::fromLatin1(png.data().toBase64()));
}

}  // namespace

std::vector<StackEntry> stackAt(const Scene& scene, Cell cell) {
    std::vector<StackEntry> stack;
    for (const Layer layer : {Layer::Cover, Layer::Pieces, Layer::Floor})
        if (const Token& token = scene.board().layer(layer)[cell]; layer == Layer::Pieces || !token.isEmpty())
            stack.push_back({tokenName(token, scene.level()), layerName(layer),
                             [skin = scene.document.skin(), token](QPainter& painter, const QRectF& square) {
                                 skin.drawSwatch(painter, token, square);
                             }});
    const auto add = [&stack](const QString& text, const char* art) {
        stack.push_back({text, {}, [art](QPainter& painter, const QRectF& square) { drawArt(painter, art, square); }});
    };
    const Board& board = scene.level().board;
    if (spawnerAt(board, cell) != nullptr) add(Tr::tr("Spawner"), "terrain/spawner");
    if (hasExit(board, cell)) add(Tr::tr("Exit"), "terrain/exit");
    if (conveyorAt(board, cell) != nullptr) add(Tr::tr("Conveyor"), "terrain/conveyor");
    for (const Portal& portal : board.portals) {
        if (portal.from == cell && portal.to)
            add(Tr::tr("Portal to %1").arg(toText(*portal.to).c_str()), "terrain/portal-in");
        if (portal.to == cell && portal.from)
            add(Tr::tr("Portal from %1").arg(toText(*portal.from).c_str()), "terrain/portal-out");
    }
    return stack;
}

QString stackToolTip(const Scene& scene, Cell cell, qreal pixelRatio) {
    if (!scene.board().contains(cell)) return {};
    const std::vector<StackEntry> stack = stackAt(scene, cell);
    if (stack.size() == 1 && scene.board().pieces[cell].element.empty()) return {};
    QString rows;
    for (const StackEntry& entry : stack)
        rows += QStringLiteral(
                    "<tr><td>%1</td><td valign=middle style='white-space:pre'>%2</td>"
                    "<td valign=middle style='color:%3'>&nbsp;%4</td></tr>")
                    .arg(inlinePicture(entry, pixelRatio), entry.text.toHtmlEscaped(), currentTheme().muted.name(),
                         entry.place);
    return "<table cellspacing=0 cellpadding=3>" + rows + "</table>";
}

}  // namespace mw
