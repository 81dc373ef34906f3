#include "app/exchange/page/sketchbook.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QPaintEngine>
#include <QPainterPath>
#include <span>

namespace mw {
namespace {

int thousandths(qreal pixels, qreal cell) {
    return qRound(pixels * 1'000 / cell);
}

std::string cssColor(const QColor& color) {
    return QStringLiteral("%1%2").arg(color.name()).arg(color.alpha(), 2, 16, QChar('0')).toStdString();
}

std::string svgPath(const QPainterPath& path, qreal cell) {
    std::string text;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        text += point.isMoveTo() ? 'M' : point.isLineTo() ? 'L' : point.isCurveTo() ? 'C' : ' ';
        text += std::to_string(thousandths(point.x, cell)) + ' ' + std::to_string(thousandths(point.y, cell));
    }
    return text;
}

Json penJson(const QPen& pen, qreal cell) {
    const auto dashJson = [&](qreal widths) { return thousandths(widths * pen.widthF(), cell); };
    return Json::object()
        .add("color", cssColor(pen.color()))
        .add("width", thousandths(pen.widthF(), cell))
        .add("cap", pen.capStyle() == Qt::RoundCap ? "round" : "butt")
        .add("dashes", Json::arrayOf(pen.dashPattern(), dashJson));
}

/// Six bits a channel look the same on a tile, and pack far better.
QByteArray smallPng(const QImage& exact) {
    QImage image = exact.convertToFormat(QImage::Format_RGBA8888);
    for (uchar& channel : std::span(image.bits(), image.sizeInBytes())) channel = (channel & 0xfc) | (channel >> 6);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, "png");
    return file.data();
}

/// The painters draw all that is intricate into cached pictures, so that only those and flat paths arrive here.
class SketchEngine : public QPaintEngine {
public:
    SketchEngine(qreal cell, std::function<int(const QImage&)> numberOf)
        : QPaintEngine(AllFeatures), cell_(cell), numberOf_(std::move(numberOf)) {}

    Json takeMarks() { return std::move(marks_); }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*changed*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) path.closeSubpath();
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawImage(const QRectF& rect, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags /*flags*/) override {
        const Json place = placeJson(painter()->worldTransform().mapRect(rect), cell_);
        const int picture = numberOf_(part == image.rect() ? image : image.copy(part.toRect()));
        marks_.items.push_back(Json::object().add("picture", picture).add("place", place));
    }

    void drawPixmap(const QRectF& rect, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(rect, pixmap.toImage(), part, Qt::AutoColor);
    }

private:
    void addPath(const QPainterPath& path, const QBrush& brush) {
        Json mark = Json::object().add("path", svgPath(painter()->worldTransform().map(path), cell_));
        if (brush.style() != Qt::NoBrush)
            mark.add("fill", cssColor(brush.color()))
                .add("rule", path.fillRule() == Qt::OddEvenFill ? "evenodd" : "nonzero");
        if (painter()->pen().style() != Qt::NoPen) mark.add("pen", penJson(painter()->pen(), cell_));
        marks_.items.push_back(std::move(mark));
    }

    qreal cell_;
    std::function<int(const QImage&)> numberOf_;
    Json marks_ = Json::array();
};

class SketchSheet : public QPaintDevice {
public:
    explicit SketchSheet(QPaintEngine& engine) : engine_(&engine) {}

    QPaintEngine* paintEngine() const override { return engine_; }

protected:
    int metric(PaintDeviceMetric which) const override {
        constexpr int kDotsPerInch = 96;
        constexpr int kAmpleSide = 1 << 13;
        if (which >= PdmDevicePixelRatio) return which == PdmDevicePixelRatio ? 1 : QPaintDevice::metric(which);
        return which >= PdmDpiX ? kDotsPerInch : which == PdmDepth ? 32 : kAmpleSide;
    }

private:
    QPaintEngine* engine_;
};

}  // namespace

int Sketchbook::record(qreal cell, const std::function<void(QPainter&)>& draw) {
    SketchEngine engine(cell, [this](const QImage& image) { return numberOf(image); });
    SketchSheet sheet(engine);
    QPainter painter(&sheet);
    draw(painter);
    painter.end();
    Json marks = engine.takeMarks();
    const auto [known, isNew] = drawingNumbers_.emplace(compactText(marks), static_cast<int>(drawings_.items.size()));
    if (isNew) drawings_.items.push_back(std::move(marks));
    return known->second;
}

int Sketchbook::numberOf(const QImage& image) {
    if (const auto met = cachedNumbers_.constFind(image.cacheKey()); met != cachedNumbers_.constEnd()) return *met;
    QCryptographicHash digest(QCryptographicHash::Sha1);
    digest.addData(QByteArrayView(image.constBits(), image.sizeInBytes()));
    const QByteArray key = digest.result() + QByteArray::number(image.width());
    if (!pictureNumbers_.contains(key)) {
        pictureNumbers_.insert(key, static_cast<int>(pictures_.items.size()));
        pictures_.items.emplace_back(smallPng(image).toBase64().toStdString());
    }
    return *cachedNumbers_.insert(image.cacheKey(), pictureNumbers_.value(key));
}

Json placeJson(const QRectF& rect, qreal cell) {
    return Json::object()
        .add("x", thousandths(rect.x(), cell))
        .add("y", thousandths(rect.y(), cell))
        .add("width", thousandths(rect.width(), cell))
        .add("height", thousandths(rect.height(), cell));
}

}  // namespace mw
