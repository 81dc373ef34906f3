#include "app/window/panel_frame.h"

#include <QPainter>

#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {

PanelFrame::PanelFrame(const QString& title, QWidget& studio, std::function<void(QDockWidget&)> dockAgain)
    : QDockWidget(title, &studio),
      studio_(studio),
      buttons_(rowOf({iconButton("panel.dock", "dock", Tr::tr("Put Back in the Window"),
                                 [this, dock = std::move(dockAgain)] { dock(*this); }),
                      iconButton("panel.close", "close", Tr::tr("Close"), [this] { close(); })},
                     0)) {
    QLabel* label = plainLabel(title);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    label->setContentsMargins(12, 8, 12, 8);
    heading_ = rowOf({label, nullptr, buttons_});
    setTitleBarWidget(columnOf({heading_}));
}

void PanelFrame::arrangeTitle(bool isTabbed) {
    // Floating panels that were dropped on each other share a window, and none of them is floating in Qt's sense.
    const bool isOutside = window() != studio_.window();
    buttons_->setVisible(isOutside);
    heading_->setVisible(isOutside || !isTabbed);
}

void PanelFrame::paintEvent(QPaintEvent* /*event*/) {
    if (!isFloating()) return;
    QPainter painter(this);
    painter.setPen(currentTheme().disabled);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

}  // namespace mw
