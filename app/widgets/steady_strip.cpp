#include "app/widgets/steady_strip.h"

#include <QEvent>

namespace mw {
namespace {

/// A layout would pass each change of its content's geometry on to the window's.
class SteadyStrip : public QWidget {
public:
    explicit SteadyStrip(QWidget* strip) : strip_(strip) {
        strip->setParent(this);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, strip_->sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Resize) strip_->resize(size());
        if (event->type() == QEvent::LayoutRequest && sizeHint().height() != height()) updateGeometry();
        return QWidget::event(event);
    }

private:
    QWidget* strip_;
};

}  // namespace

QWidget* steadyStrip(QWidget* strip) {
    return new SteadyStrip(strip);
}

}  // namespace mw
