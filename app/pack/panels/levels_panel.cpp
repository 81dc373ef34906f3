#include "app/pack/panels/levels_panel.h"

#include <QStackedLayout>

#include "app/pack/panels/level_list.h"
#include "app/pack/panels/pack_controls.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {

LevelsPanel::LevelsPanel(PackDesk& desk, Commands& commands) : desk_(desk), commands_(commands) {
    setObjectName("levelsPanel");
}

void LevelsPanel::showEvent(QShowEvent* /*event*/) {
    if (layout() != nullptr) return;
    auto* pages = new QStackedLayout(this);
    pages->addWidget(invitation());
    pages->addWidget(list());
    const auto follow = [this, pages] { pages->setCurrentIndex(desk_.pack.isOpen() ? 1 : 0); };
    connect(&desk_.pack, &OpenPack::replaced, this, follow);
    follow();
    pages->currentWidget()->show();
}

QWidget* LevelsPanel::invitation() {
    QLabel* text = mutedLabel(Tr::tr("A pack is a folder of levels."));
    text->setWordWrap(true);
    const auto button = [this](const char* id, const QString& name) {
        return commandButton(commands_.action(id), name);
    };
    QWidget* column =
        columnOf({text, button("pack.openHere", Tr::tr("This Level's Folder")),
                  button("pack.open", Tr::tr("Open Pack…")), button("pack.new", Tr::tr("New Pack…")), nullptr},
                 6);
    column->setContentsMargins(12, 8, 12, 8);
    return scrolling(column);
}

QWidget* LevelsPanel::list() {
    const auto button = [this](const char* id) { return actionButton(commands_.action(id)); };
    auto* levels = new LevelList(desk_);
    addLevelMenuAndKeys(*levels, desk_, commands_);
    QWidget* top = rowOf({levelFilter(desk_, "levels.filter"), button("pack.overview"), button("pack.settings")}, 2);
    top->setContentsMargins(8, 6, 6, 4);
    auto* count = new ElidedLabel("levels.count", QPalette::PlaceholderText);
    const auto follow = [this, count] {
        const QString all = numberText(std::ssize(desk_.pack.levels()));
        count->setText(desk_.filter().isEmpty() ? Tr::tr("%1 in %2").arg(all, desk_.pack.title())
                                                : Tr::tr("%1 of %2").arg(numberText(std::ssize(desk_.shown())), all));
        count->setToolTip(plainToolTip(desk_.pack.folder()));
    };
    connect(&desk_, &PackDesk::listed, count, follow);
    follow();
    QWidget* bottom = rowOf({count, button("pack.add"), button("pack.duplicate"), button("pack.remove")}, 0);
    bottom->setContentsMargins(12, 1, 6, 1);
    return columnOf({top, packFaultLabel(desk_), levels, dividerLine(), batchStrip(desk_.batch, "levels.batch"),
                     batchStrip(desk_.pack.writing(), "levels.writing"), bottom});
}

}  // namespace mw
