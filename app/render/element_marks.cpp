#include "app/render/element_marks.h"

#include <QPainterPath>
#include <QRegularExpression>

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "core/formats/profile/game_file.h"

namespace mw {
namespace {

/// "Wa" for `wax`, "SS" for `sea_shell` and "B2" for `box2`.
QString initialsOf(const QString& name) {
    static const QRegularExpression laterWord("(?<=[_-])[a-z]|\\d(?=\\d*$)");
    const QString second = laterWord.match(name).captured().toUpper();
    return name.left(1).toUpper() + (second.isEmpty() ? name.mid(1, 1) : second);
}

QPolygonF regularShape(int corners, qreal radius) {
    QPolygonF shape;
    for (int corner = 0; corner < corners; ++corner)
        shape << QPointF(32, 32) + QLineF::fromPolar(radius, 270 + (corner + 0.5) * 360 / corners).p2();
    return shape;
}

QColor colorOfName(const QString& name) {
    return QColor::fromHsl(qChecksum(name.toUtf8()) % 18 * 20, 125, 140);
}

void drawNameMark(QPainter& mark, const QString& name, Layer layer) {
    const quint16 sum = qChecksum(name.toUtf8());
    const QColor color = colorOfName(name);
    const QColor edge = color.darker(230);
    const auto write = [&](const QRectF& place, qreal pixels) {
        drawLabel(mark, inset(place, -20), initialsOf(name), sizedFont(pixels, QFont::Bold), Qt::white,
                  Qt::AlignHCenter);
    };
    if (layer == Layer::Pieces) {
        constexpr std::array<std::pair<int, qreal>, 4> kShapes{{{4, 36}, {5, 29}, {6, 29}, {8, 29}}};
        const auto [corners, radius] = kShapes[sum / 18 % kShapes.size()];
        QLinearGradient light(0, 4, 0, 60);
        light.setColorAt(0, color);
        light.setColorAt(1, color.darker(160));
        mark.setPen(roundPen(edge, 3));
        mark.setBrush(light);
        mark.drawPolygon(regularShape(corners, radius));
        mark.setPen(roundPen(faded(Qt::white, 0.4), 1.5));
        mark.setBrush(Qt::NoBrush);
        mark.drawPolygon(regularShape(corners, radius - 4));
        write({0, 0, 64, 64}, 22);
        return;
    }
    // These share their cell with a piece, so the initials go in a corner.
    if (layer == Layer::Rider) {
        drawCard(mark, {5, 5, 54, 54}, 27, Qt::NoBrush, QPen(edge, 6));
        drawCard(mark, {5, 5, 54, 54}, 27, Qt::NoBrush, QPen(color.lighter(120), 3.4));
    } else if (layer == Layer::Floor) {
        drawCard(mark, {1.5, 1.5, 61, 61}, 6, faded(color.darker(125), 0.85), QPen(color, 1.6));
    } else {
        drawCard(mark, {4, 4, 56, 56}, 9, faded(color, 0.22), QPen(edge, 6));
        drawCard(mark, {4, 4, 56, 56}, 9, Qt::NoBrush, QPen(color.lighter(120), 3.4));
    }
    const QRectF tag(layer == Layer::Cover ? 39 : 2, layer == Layer::Cover ? 47 : 2, 23, 15);
    drawCard(mark, tag, 5, edge);
    write(tag, 11);
}

void drawPlaceholder(QPainter& mark, const QString& code, Layer layer) {
    const QColor fill(0x4a, 0x52, 0x68);
    const QPen dashes(QColor(0xb4, 0xbc, 0xd0), 2, Qt::DashLine);
    QRectF label(8, 8, 48, 48);
    if (layer == Layer::Pieces) {
        drawCard(mark, {5, 5, 54, 54}, 9, fill, dashes);
    } else {
        // These share their cell with a piece, so the code goes along an edge.
        drawCard(mark, {2, 2, 60, 60}, 6, faded(fill, layer == Layer::Floor ? 0.9 : 0.25), dashes);
        label = QRectF(4, layer == Layer::Floor ? 1 : 48, std::min<qreal>(56, 8 + 8 * code.size()), 15);
        drawCard(mark, label, 5, fill.darker(150));
    }
    const QFont font = sizedFont(layer == Layer::Pieces ? 22 : 12, QFont::Bold);
    drawFittedLabel(mark, label, code, font, Qt::white, Qt::AlignHCenter);
}

}  // namespace

QString placeholderCode(const QString& name) {
    static const QRegularExpression partOfCell(R"(_\d+(-\d+)?$)");
    static const QRegularExpression bytesOfSigns(R"(^(x-\d+)+$)");
    const QString code = name.section('-', 1).remove(partOfCell);
    if (!code.contains(bytesOfSigns)) return code;
    QByteArray signs;
    for (const QString& number : code.split("x-", Qt::SkipEmptyParts)) signs += static_cast<char>(number.toInt());
    return QString::fromUtf8(signs);
}

QString nameMarkArt(const QString& name, Layer layer) {
    const QString art = QStringLiteral("#name%1 %2").arg(static_cast<int>(layer)).arg(name);
    defineArt(art, [name, layer](QPainter& mark) {
        if (isPlaceholder(name.toStdString()))
            drawPlaceholder(mark, placeholderCode(name), layer);
        else
            drawNameMark(mark, name, layer);
    });
    return art;
}

void drawLargeNameMark(QPainter& painter, const Token& token, Layer layer, const QRectF& place) {
    const PainterScope scope(painter);
    const QString name = QString::fromStdString(token.element);
    const QColor color = colorOfName(name);
    const qreal cell = place.width() / token.width;
    drawCard(painter, inset(place, cell * 0.06), cell * 0.14, faded(color.darker(125), layer == Layer::Cover ? 0.3 : 1),
             QPen(color.lighter(120), cell * 0.05));
    drawLabel(painter, place, initialsOf(name), sizedFont(std::min(place.width(), place.height()) * 0.36, QFont::Bold),
              Qt::white, Qt::AlignHCenter);
}

void drawLayered(QPainter& painter, const QString& art, int layers, Layer layer, const QRectF& cell) {
    if (layer == Layer::Floor || layers == 1) drawArt(painter, art, cell);
    if (layers == 1) return;
    if (layer == Layer::Floor) {
        drawSprite(painter, "#rims" + QString::number(layers), cell, [layers](QPainter& rims) {
            for (int rim = 1; rim < layers; ++rim)
                drawCard(rims, inset({0, 0, 64, 64}, 3.6 * rim - 0.6), 6 - rim, Qt::NoBrush,
                         QPen(faded(Qt::white, 0.8), 1.7));
        });
        return;
    }
    const qreal step = cell.width() * 0.1;
    const qreal side = cell.width() - step * (layers - 1);
    for (int depth = layers - 1; depth >= 0; --depth) {
        const QRectF copy(cell.left() + step * depth, cell.bottom() - side - step * depth, side, side);
        drawShaded(painter, art, copy, faded(0x0d1020, 0.2 * depth));
    }
}

void drawHitCount(QPainter& painter, int hits, Layer layer, const QRectF& cell) {
    const QRectF square = cornerOf(cell, layer == Layer::Floor ? 0.21 : 0.8, layer == Layer::Cover ? 0.2 : 0.8, 0.38);
    const int look = static_cast<int>(layer);
    drawSprite(painter, QStringLiteral("#hits %1 %2").arg(hits).arg(look), square, [hits, layer](QPainter& badge) {
        const QColor ground(layer == Layer::Floor ? 0x0f4a73 : 0x14172a);
        if (layer != Layer::Pieces && hits <= kCountedAtAGlance) {
            QRectF strip(0, 36, 7 + 19 * hits, 26);
            if (layer == Layer::Cover) strip.moveTopRight({64, 2});
            drawCard(badge, strip, 13, ground);
            for (int dot = 0; dot < hits; ++dot)
                drawCard(badge, squareAt(strip.topLeft() + QPointF(13 + 19 * dot, 13), 14), 7, Qt::white);
            return;
        }
        const QRectF disc(3, 3, 58, 58);
        drawCard(badge, disc, 29, ground, QPen(faded(Qt::white, 0.85), 4));
        drawLabel(badge, disc, QString::number(hits), sizedFont(hits < 10 ? 40 : 32, QFont::Bold), Qt::white,
                  Qt::AlignHCenter);
    });
}

QRectF badgeCell(const Token& token, const QRectF& place, qreal x, qreal y) {
    if (!token.isLarge()) return place;
    const qreal side = std::min({place.width() / token.width * 1.2, place.width(), place.height()});
    return {place.left() + x * (place.width() - side), place.top() + y * (place.height() - side), side, side};
}

QRectF timerRect(const Token& token, Layer layer, const QRectF& place) {
    // Clear of the layer's own count of hits, and of its colour.
    const qreal x = layer == Layer::Floor ? 0 : layer == Layer::Cover ? 0.5 : 1;
    const qreal y = layer == Layer::Floor ? 0.5 : layer == Layer::Pieces ? 0 : 1;
    constexpr qreal kSide = 0.46;
    return cornerOf(badgeCell(token, place, x, y), kSide / 2 + x * (1 - kSide), kSide / 2 + y * (1 - kSide), kSide);
}

void drawTimer(QPainter& painter, int moves, bool urgent, const QRectF& square) {
    drawSprite(painter, QStringLiteral("#timer %1 %2").arg(moves).arg(urgent ? 1 : 0), square, [=](QPainter& watch) {
        const QColor ink(0x14172a);
        const QColor face(urgent ? 0xe0263c : 0xfff3d6);
        const QPen edge(urgent ? QColor(Qt::white) : ink, 4);
        const QRectF dial(6, 10, 52, 52);
        drawCard(watch, {23, 2, 18, 12}, 3, face, edge);
        drawCard(watch, dial, 26, face, edge);
        drawLabel(watch, inset(dial, -10), QString::number(moves), sizedFont(moves < 10 ? 38 : 29, QFont::Bold),
                  edge.color(), Qt::AlignHCenter);
    });
}

}  // namespace mw
