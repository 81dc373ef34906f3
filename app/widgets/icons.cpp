#include "app/widgets/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include "app/render/art.h"
#include "app/render/drawing.h"

namespace mw {
namespace {

class DrawingEngine : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRectF&, QIcon::Mode, QIcon::State)>;

    explicit DrawingEngine(Draw draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawingEngine(draw_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const PainterScope scope(*painter);
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        draw_(*painter, squareAt(QRectF(rect).center(), std::min(rect.width(), rect.height())), mode, state);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) return {};  // A button that is being squeezed asks for this.
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        painter.end();
        return result;
    }

private:
    Draw draw_;
};

}  // namespace

QIcon themedIcon(const QString& name, QColor Theme::*color) {
    return QIcon(new DrawingEngine([=](QPainter& painter, const QRectF& square, QIcon::Mode mode, QIcon::State state) {
        const Theme& theme = currentTheme();
        const QColor tint = mode == QIcon::Disabled                       ? theme.disabled
                            : state == QIcon::On && color == &Theme::text ? theme.accentText
                                                                          : theme.*color;
        drawSprite(painter, "#icon " + name + tint.name(), square, [&](QPainter& sprite) {
            QSvgRenderer(":/icons/" + name + ".svg").render(&sprite, {0, 0, 64, 64});
            sprite.setCompositionMode(QPainter::CompositionMode_SourceIn);
            sprite.fillRect(QRectF(-1, -1, 66, 66), tint);
        });
    }));
}

QIcon drawnIcon(std::function<void(QPainter&, const QRectF&)> draw) {
    return QIcon(new DrawingEngine(
        [paint = std::move(draw)](QPainter& painter, const QRectF& square, QIcon::Mode mode, QIcon::State /*state*/) {
            if (mode == QIcon::Disabled) painter.setOpacity(0.4);
            paint(painter, square);
        }));
}

QIcon artIcon(const QString& name) {
    return drawnIcon([name](QPainter& painter, const QRectF& square) { drawArt(painter, name, square); });
}

}  // namespace mw
