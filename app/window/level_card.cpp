#include "app/window/level_card.h"

#include "app/render/drawing.h"
#include "app/render/picture.h"
#include "app/widgets/controls.h"
#include "core/modes/game.h"

namespace mw {

LevelCard::LevelCard(const QString& id, Level level, const QString& title, QString detail)
    : level_(std::move(level)), detail_(std::move(detail)) {
    setObjectName(id);
    setText(title);
    setAccessibleName(title);
    setAccessibleDescription(detail_);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Maximum);
}

void LevelCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = currentTheme();
    const bool marked = isChecked() || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
    drawCard(painter, inset(rect(), 1), 10, underMouse() ? theme.hover : theme.raised,
             marked ? QPen(theme.accentText, 2) : QPen(theme.border, 1));

    const QRect area = rect().adjusted(10, 10, -10, -52);
    if (const QSize pixels = area.size() * devicePixelRatioF(); picture_.size() != pixels) {
        picture_ = levelPicture(Skin(level_), deal(level_, previewSeed(level_)).board, pixels);
        picture_.setDevicePixelRatio(devicePixelRatioF());
    }
    painter.drawImage(area.topLeft(), picture_);
    drawFittedLabel(painter, QRectF(8, height() - 46, width() - 16, 20), text(), sizedFont(13, QFont::DemiBold),
                    theme.text, Qt::AlignHCenter);
    drawFittedLabel(painter, QRectF(8, height() - 28, width() - 16, 18), detail_, sizedFont(11.5), theme.muted,
                    Qt::AlignHCenter);
}

}  // namespace mw
