#include "app/panels/difficulty/figure_pages.h"

#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {

FigurePages::FigurePages() {
    tabs_->setObjectName("difficulty.pages");
    tabs_->setAccessibleName(Tr::tr("Which figures"));
    tabs_->setFont(sizedFont(12));
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setProperty("tight", true);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(columnOf({tabs_, dividerLine()}));
}

int FigurePages::add(const QString& title, QWidget* page) {
    const int index = tabs_->addTab(title);
    static_cast<QBoxLayout*>(layout())->addWidget(page, 1);
    page->setVisible(index == 0);
    connect(tabs_, &QTabBar::currentChanged, page, [page, index](int current) { page->setVisible(current == index); });
    return index;
}

}  // namespace mw
