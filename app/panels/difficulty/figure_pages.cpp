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
    connect(tabs_, &QTabBar::currentChanged, this, [this] { displaced_ = -1; });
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

void FigurePages::offer(int index, bool offered) {
    // A call that changes nothing would make Qt forget that the bar is still to be laid out anew.
    if (tabs_->isTabVisible(index) == offered) return;
    if (!offered && tabs_->currentIndex() == index) {
        tabs_->setCurrentIndex(0);
        displaced_ = index;
    }
    tabs_->setTabVisible(index, offered);
    if (offered && displaced_ == index) tabs_->setCurrentIndex(index);
}

}  // namespace mw
