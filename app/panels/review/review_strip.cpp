#include "app/panels/review/review_strip.h"

#include <QHBoxLayout>
#include <QPainter>

#include "app/widgets/icons.h"

namespace mw {

ReviewStrip::ReviewStrip(const QString& id, const char* icon, QColor Theme::*color) : icon_(icon), color_(color) {
    setObjectName(id);
    hide();
}

void ReviewStrip::fill(QWidget* text, QWidget* controls) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(40, 5, 8, 5);
    layout->setSpacing(10);
    layout->addWidget(text, 1);
    layout->addWidget(controls);
}

void ReviewStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), blended(currentTheme().panel, currentTheme().*color_, 0.14));
    themedIcon(icon_, color_).paint(&painter, {13, height() / 2 - 9, 18, 18});
}

}  // namespace mw
