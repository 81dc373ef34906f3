#include "app/render/art.h"

#include <QCache>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QImageReader>
#include <QMutex>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

namespace mw {
namespace {

constexpr qsizetype kImageCacheBytes = 32 << 20;
constexpr qsizetype kParsedPictures = 160;

/// A file's time and size.
using ArtStamp = std::pair<QDateTime, qint64>;

ArtStamp artStamp(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

struct ArtCache {
    QRecursiveMutex mutex;
    QCache<std::pair<QString, QSize>, QImage> images{kImageCacheBytes};
    QCache<QString, QSvgRenderer> parsed{kParsedPictures};
    QHash<QString, bool> present;
    QHash<QString, ArtStamp> stamps;
    QHash<QString, std::function<void(QPainter&)>> defined;
    int edition = 0;
};

ArtCache& artCache() {
    static ArtCache cache;
    return cache;
}

QString fileOfArt(const QString& name) {
    return QDir::isAbsolutePath(name) ? name : QStringLiteral(":/art/%1.svg").arg(name);
}

/// A widget would look for its screen each time that it is asked.
qreal pixelRatioOf(const QPainter& painter) {
    return painter.paintEngine()->paintDevice()->devicePixelRatioF();
}

QRectF centeredIn(QSizeF size, const QRectF& square) {
    QRectF target(QPointF(), size.scaled(square.size(), Qt::KeepAspectRatio));
    target.moveCenter(square.center());
    return target;
}

bool isVector(const QString& file) {
    return file.endsWith(QLatin1String(".svg"), Qt::CaseInsensitive);
}

QSvgRenderer& parsedVector(const QString& file) {
    QCache<QString, QSvgRenderer>& parsed = artCache().parsed;
    if (!parsed.contains(file)) parsed.insert(file, new QSvgRenderer(file));
    return *parsed[file];
}

bool isDrawable(const QString& file) {
    return QFile::exists(file) && (isVector(file) ? parsedVector(file).isValid() : QImageReader(file).canRead());
}

bool drawFile(QPainter& painter, const QString& file, const QRectF& square) {
    if (!isVector(file)) {
        const QImage image(file);
        if (image.isNull()) return false;
        const QRectF target = centeredIn(image.size(), square);
        const QSize pixels = painter.transform().mapRect(target).size().toSize();
        painter.drawImage(target, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        return true;
    }
    QSvgRenderer& svg = parsedVector(file);
    if (svg.isValid()) svg.render(&painter, centeredIn(svg.viewBoxF().size(), square));
    return svg.isValid();
}

/// Calls `draw` with the whole picture's rectangle for each of three slices across `rect`, clipped to that slice.
void drawSliced(QPainter& painter, QSizeF natural, const QRectF& rect, const std::function<void(const QRectF&)>& draw) {
    constexpr qreal kUnnoticedStretch = 1.34;
    constexpr qreal kEnd = 0.25;
    const QSizeF fitting = natural.scaled(rect.size(), Qt::KeepAspectRatio);
    const bool wide = rect.width() / fitting.width() > rect.height() / fitting.height();
    const qreal length = wide ? rect.width() : rect.height();
    const qreal own = wide ? fitting.width() : fitting.height();
    if (length <= own * kUnnoticedStretch) return draw(rect);
    const auto span = [&](qreal from, qreal to) {
        return wide ? QRectF(rect.left() + from, rect.top(), to - from, rect.height())
                    : QRectF(rect.left(), rect.top() + from, rect.width(), to - from);
    };
    const qreal end = std::round(own * kEnd);
    const qreal overhang = (length - 2 * end) * kEnd / (1 - 2 * kEnd);
    for (const auto& [slice, whole] :
         {std::pair(span(0, end), span(0, own)),
          std::pair(span(end, length - end), span(end - overhang, length - end + overhang)),
          std::pair(span(length - end, length), span(length - own, length))}) {
        painter.save();
        painter.setClipRect(slice, Qt::IntersectClip);
        draw(whole);
        painter.restore();
    }
}

void stretchFile(QPainter& painter, const QString& file, const QRectF& rect) {
    if (isVector(file)) {
        const QMutexLocker lock(&artCache().mutex);
        QSvgRenderer& svg = parsedVector(file);
        if (svg.isValid())
            drawSliced(painter, svg.viewBoxF().size(), rect, [&](const QRectF& whole) { svg.render(&painter, whole); });
    } else if (QImage image(file); !image.isNull()) {
        // A painter only samples a picture that it shrinks.
        const QSize pixels = (rect.size() * pixelRatioOf(painter)).toSize();
        if (image.width() > pixels.width() && image.height() > pixels.height())
            image = image.scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        drawSliced(painter, image.size(), rect, [&](const QRectF& whole) { painter.drawImage(whole, image); });
    }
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

int pixelsOf(const QPainter& painter, const QRectF& square) {
    return std::max(1, qRound(square.width() * pixelRatioOf(painter)));
}

void blit(QPainter& painter, const QImage& image, const QRectF& square) {
    const QTransform world = painter.worldTransform();
    const qreal ratio = pixelRatioOf(painter);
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
    if (found != cache.present.constEnd()) return *found;
    if (QDir::isAbsolutePath(name)) cache.stamps.insert(name, artStamp(name));
    return *cache.present.insert(name, isDrawable(fileOfArt(name)));
}

QImage artImage(const QString& name, int pixels) {
    return spriteImage(name, std::max(1, pixels), [&name](QPainter& painter) {
        const QRectF square(0, 0, 64, 64);
        if (const auto draw = artCache().defined.value(name))
            draw(painter);
        else if (!hasArt(name) || !drawFile(painter, fileOfArt(name), square))
            drawFile(painter, fileOfArt("elements/placeholder"), square);
    });
}

QImage shadedImage(const QString& name, int pixels, const QColor& shade) {
    if (shade.alpha() == 0) return artImage(name, pixels);
    return spriteImage(name + '#' + QString::number(shade.rgba()), pixels, [&](QPainter& sprite) {
        const QRectF whole(0, 0, 64, 64);
        sprite.drawImage(whole, artImage(name, pixels));
        sprite.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        sprite.fillRect(whole, shade);
    });
}

QImage spriteImage(const QString& key, int pixels, const std::function<void(QPainter&)>& draw) {
    return cachedImage(key, {pixels, pixels}, 1, [&](QPainter& painter) {
        painter.scale(pixels / 64.0, pixels / 64.0);
        draw(painter);
    });
}

void forgetArt() {
    ArtCache& cache = artCache();
    const QMutexLocker lock(&cache.mutex);
    cache.images.clear();
    cache.parsed.clear();
    cache.present.clear();
    cache.stamps.clear();
    ++cache.edition;
}

bool forgetChangedArt() {
    ArtCache& cache = artCache();
    const QMutexLocker lock(&cache.mutex);
    const bool changed = std::any_of(cache.stamps.keyValueBegin(), cache.stamps.keyValueEnd(),
                                     [](const auto& file) { return artStamp(file.first) != file.second; });
    if (changed) forgetArt();
    return changed;
}

int artEdition() {
    const QMutexLocker lock(&artCache().mutex);
    return artCache().edition;
}

void defineArt(const QString& name, const std::function<void(QPainter&)>& draw) {
    ArtCache& cache = artCache();
    const QMutexLocker lock(&cache.mutex);
    if (!cache.defined.contains(name)) cache.defined.insert(name, draw);
}

void drawArt(QPainter& painter, const QString& name, const QRectF& square) {
    blit(painter, artImage(name, pixelsOf(painter, square)), square);
}

void drawShaded(QPainter& painter, const QString& name, const QRectF& square, const QColor& shade) {
    blit(painter, shadedImage(name, pixelsOf(painter, square), shade), square);
}

void drawStretched(QPainter& painter, const QString& name, const QRectF& rect) {
    const auto draw = [&](QPainter& target) { stretchFile(target, fileOfArt(name), rect); };
    const QSizeF pixels = rect.size() * pixelRatioOf(painter);
    // One that fills a zoomed board would push all else out of the cache.
    if (pixels.width() * pixels.height() * 4 > kImageCacheBytes / 2.0)
        draw(painter);
    else if (!rect.isEmpty())
        drawCached(painter, "#stretched " + name, rect, draw);
}

void drawSprite(QPainter& painter, const QString& key, const QRectF& square,
                const std::function<void(QPainter&)>& draw) {
    blit(painter, spriteImage(key, pixelsOf(painter, square), draw), square);
}

void drawCached(QPainter& painter, const QString& key, const QRectF& rect, const std::function<void(QPainter&)>& draw) {
    const qreal ratio = pixelRatioOf(painter);
    const QSize pixels(qCeil(rect.width() * ratio), qCeil(rect.height() * ratio));
    const QImage image = cachedImage(key, pixels, ratio, [&](QPainter& inner) {
        inner.translate(-rect.topLeft());
        draw(inner);
    });
    blit(painter, image, rect);
}

void NumberedArt::draw(QPainter& painter, int number, const QRectF& square,
                       const std::function<QImage(int pixels)>& find) {
    const int pixels = pixelsOf(painter, square);
    QImage& image = images_[{number, pixels}];
    if (image.isNull()) image = find(pixels);
    blit(painter, image, square);
}

}  // namespace mw
