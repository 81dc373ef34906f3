#include "app/render/art.h"

#include <QCache>
#include <QDir>
#include <QFile>
#include <QMutex>
#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

namespace mw {
namespace {

constexpr qsizetype kImageCacheBytes = 32 << 20;
constexpr qsizetype kParsedPictures = 160;

struct ArtCache {
    QRecursiveMutex mutex;
    QCache<std::pair<QString, QSize>, QImage> images{kImageCacheBytes};
    QCache<QString, QSvgRenderer> parsed{kParsedPictures};
    QHash<QString, bool> present;
};

ArtCache& artCache() {
    static ArtCache cache;
    return cache;
}

QString fileOfArt(const QString& name) {
    return QDir::isAbsolutePath(name) ? name : QStringLiteral(":/art/%1.svg").arg(name);
}

QRectF centeredIn(QSizeF size, const QRectF& square) {
    QRectF target(QPointF(), size.scaled(square.size(), Qt::KeepAspectRatio));
    target.moveCenter(square.center());
    return target;
}

bool drawFile(QPainter& painter, const QString& file, const QRectF& square) {
    if (!file.endsWith(QLatin1String(".svg"), Qt::CaseInsensitive)) {
        const QImage image(file);
        if (image.isNull()) return false;
        const QRectF target = centeredIn(image.size(), square);
        const QSize pixels = painter.transform().mapRect(target).size().toSize();
        painter.drawImage(target, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        return true;
    }
    QCache<QString, QSvgRenderer>& parsed = artCache().parsed;
    if (!parsed.contains(file)) parsed.insert(file, new QSvgRenderer(file));
    QSvgRenderer& svg = *parsed[file];
    if (svg.isValid()) svg.render(&painter, centeredIn(svg.viewBoxF().size(), square));
    return svg.isValid();
}

QImage cachedImage(const QString& key, QSize pixels, qreal ratio, const std::function<void(QPainter&)>& draw) {
    ArtCache& cache = artCache();
    const QMutexLocker lock(&cache.mutex);
    if (const QImage* found = cache.images.object({key, pixels})) return *found;
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    image.setDevicePixelRatio(ratio);
    {
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        draw(painter);
    }
    image.setDevicePixelRatio(1);
    cache.images.insert({key, pixels}, new QImage(image), image.sizeInBytes());
    return image;
}

QImage cachedSquare(const QString& key, int pixels, const std::function<void(QPainter&)>& draw) {
    return cachedImage(key, {pixels, pixels}, 1, [&](QPainter& painter) {
        painter.scale(pixels / 64.0, pixels / 64.0);
        draw(painter);
    });
}

int pixelsOf(const QPainter& painter, const QRectF& square) {
    return std::max(1, qRound(square.width() * painter.device()->devicePixelRatioF()));
}

void blit(QPainter& painter, const QImage& image, const QRectF& square) {
    const QTransform world = painter.worldTransform();
    const qreal ratio = painter.device()->devicePixelRatioF();
    if (world.type() > QTransform::TxTranslate) {
        painter.drawImage(square, image);
    } else if (ratio == 1) {
        painter.drawImage(square.topLeft().toPoint(), image);
    } else {
        // Undoing the device's scale gives a plain copy of pixels, which is both sharper and quicker.
        painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
        painter.drawImage((world.map(square.topLeft()) * ratio).toPoint(), image);
        painter.setWorldTransform(world);
    }
}

}  // namespace

bool hasArt(const QString& name) {
    ArtCache& cache = artCache();
    const QMutexLocker lock(&cache.mutex);
    const auto found = cache.present.constFind(name);
    return found != cache.present.constEnd() ? *found : *cache.present.insert(name, QFile::exists(fileOfArt(name)));
}

QImage artImage(const QString& name, int pixels) {
    return cachedSquare(name, std::max(1, pixels), [&name](QPainter& painter) {
        const QRectF square(0, 0, 64, 64);
        if (!hasArt(name) || !drawFile(painter, fileOfArt(name), square))
            drawFile(painter, fileOfArt("elements/placeholder"), square);
    });
}

void forgetArt() {
    ArtCache& cache = artCache();
    const QMutexLocker lock(&cache.mutex);
    cache.images.clear();
    cache.parsed.clear();
    cache.present.clear();
}

void drawArt(QPainter& painter, const QString& name, const QRectF& square) {
    blit(painter, artImage(name, pixelsOf(painter, square)), square);
}

void drawSprite(QPainter& painter, const QString& key, const QRectF& square,
                const std::function<void(QPainter&)>& draw) {
    blit(painter, cachedSquare(key, pixelsOf(painter, square), draw), square);
}

void drawCached(QPainter& painter, const QString& key, const QRectF& rect, const std::function<void(QPainter&)>& draw) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QSize pixels(qCeil(rect.width() * ratio), qCeil(rect.height() * ratio));
    const QImage image = cachedImage(key, pixels, ratio, [&](QPainter& inner) {
        inner.translate(-rect.topLeft());
        draw(inner);
    });
    blit(painter, image, rect);
}

}  // namespace mw
