#pragma once

#include <QHash>
#include <QImage>
#include <functional>
#include <map>

#include "core/formats/json.h"

namespace mw {

/// Records what the editor's painters draw, for a page to draw again. A drawing is a list of pictures and plain paths,
/// measured in thousandths of a cell. Each picture and each drawing is kept once, however many levels use it.
class Sketchbook {
public:
    /// `draw` paints cells of `cell` pixels, with the first at the origin. Gives the drawing's number.
    int record(qreal cell, const std::function<void(QPainter&)>& draw);
    bool isBlank(int drawing) const { return drawings_.items[drawing].items.empty(); }

    const Json& drawings() const { return drawings_; }
    /// PNG files, in Base64.
    const Json& pictures() const { return pictures_; }

private:
    int numberOf(const QImage& image);

    Json drawings_ = Json::array();
    Json pictures_ = Json::array();
    std::map<std::string, int> drawingNumbers_;
    QHash<QByteArray, int> pictureNumbers_;  ///< By their pixels.
    QHash<qint64, int> cachedNumbers_;       ///< The same, by QImage::cacheKey, which spares reading those.
};

/// A rectangle of a picture with cells of `cell` pixels, in the measure of drawings.
Json placeJson(const QRectF& rect, qreal cell);

}  // namespace mw
