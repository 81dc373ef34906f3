#pragma once

#include <QHash>
#include <QImage>
#include <QString>
#include <functional>

class QPainter;

/// Pictures, cached by name and size in device pixels. Safe on any thread.
namespace mw {

/// `name` is a stock picture such as "tiles/1", or the absolute path of an image file, which must be readable.
bool hasArt(const QString& name);
/// A picture that cannot be read gives the placeholder.
QImage artImage(const QString& name, int pixels);
/// The same, under a translucent colour.
QImage shadedImage(const QString& name, int pixels, const QColor& shade);
/// A mark that is drawn many times: `draw` paints it once for each size, in a 64 by 64 square.
QImage spriteImage(const QString& key, int pixels, const std::function<void(QPainter&)>& draw);
/// Makes picture files be read again.
void forgetArt();
/// Does that if one of them has come, gone or changed, and says whether it did.
bool forgetChangedArt();
/// Differs after each `forgetArt`, for those who keep what they have drawn.
int artEdition();
/// Gives a name to a picture that `draw` paints in a 64 by 64 square. The first for a name stays.
void defineArt(const QString& name, const std::function<void(QPainter&)>& draw);

/// Draws into a square, on whole device pixels unless the painter is scaled or rotated.
void drawArt(QPainter& painter, const QString& name, const QRectF& square);
void drawShaded(QPainter& painter, const QString& name, const QRectF& square, const QColor& shade);
void drawSprite(QPainter& painter, const QString& key, const QRectF& square,
                const std::function<void(QPainter&)>& draw);

/// Fills a rectangle with a picture file. Where that would distort it much, its ends keep their shape and its middle
/// stretches.
void drawStretched(QPainter& painter, const QString& name, const QRectF& rect);

/// A sprite of any shape: `draw` paints inside `rect`, and `key` names all that it depends on but the size.
void drawCached(QPainter& painter, const QString& key, const QRectF& rect, const std::function<void(QPainter&)>& draw);

/// Pictures by number, for one pass over a board on one thread. Naming a picture and finding it in the shared cache
/// costs more than drawing it.
class NumberedArt {
public:
    /// Draws as drawArt does. `find` is asked once for each number and size.
    void draw(QPainter& painter, int number, const QRectF& square, const std::function<QImage(int pixels)>& find);

private:
    QHash<std::pair<int, int>, QImage> images_;
};

}  // namespace mw
