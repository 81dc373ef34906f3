#include "app/pack/panels/settings/pages.h"

#include <QScopedValueRollback>
#include <QTabBar>

#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {

StandInPage::StandInPage(const Pack& draft, const QString& about) : draft_(draft) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    QLabel* label = mutedLabel(about);
    label->setWordWrap(true);
    add(label);
    if (about.isEmpty()) label->hide();
    // Pictures are looked for beside the file that a level came from.
    workspace_.add(blank(Mode::Swap))
        .file()
        .attach(packFilePath(QString::fromStdString(draft.folder)), {.imported = true});
}

Form* StandInPage::form(const std::function<void(Form&, Workspace&)>& build) {
    auto* made = new Form(workspace_);
    build(*made, workspace_);
    return made;
}

Level StandInPage::blank(Mode mode) const {
    constexpr int kSide = 8;
    Level level = blankLevel(mode, kSide, kSide);
    level.rules = draft_.rulesFor(mode);
    level.elements = draft_.elements;
    level.names = draft_.names;
    return level;
}

void StandInPage::present(Level level, std::optional<Strike::Who> fighter) {
    const QScopedValueRollback guard(presenting_, true);
    Document& document = *workspace_.current();
    document.edit({}, std::move(level));
    document.changeView([&](DocumentView& view) { view.fighter = fighter; });
}

void StandInPage::onEdit(const std::function<void(const Level&)>& take) {
    connect(&workspace_, &Workspace::changed, this, [this, take](Aspects what) {
        if (!presenting_ && what.testFlag(Aspect::Level)) take(workspace_.current()->level());
    });
}

QWidget* packRulesPage(Pack& draft, Mode first) {
    auto* page = new StandInPage(draft, Tr::tr("Every level of a mode plays by these, apart from the rules that it "
                                               "sets itself."));
    auto* modes = new QTabBar;
    modes->setObjectName("pack.mode");
    modes->setAccessibleName(Tr::tr("Mode"));
    modes->setExpanding(false);
    for (const Mode mode : kModes) modes->addTab(modeName(mode));
    page->add(modes);
    QWidget* specials = columnOf(
        {headingLabel(Tr::tr("Specials")), page->form(buildSpecialsForm), page->form(buildFiringForm), nullptr}, 8);
    QWidget* others = columnOf({headingLabel(Tr::tr("Rules")), page->form(buildRulesForm), dividerLine(),
                                headingLabel(Tr::tr("Scoring")), page->form(buildScoringForm), nullptr},
                               8);
    page->add(scrolling(rowOf({others, specials}, 28)), 1);
    const auto follow = [=](int index) {
        page->present(page->blank(static_cast<Mode>(index)));
        specials->setVisible(!linksPairs(static_cast<Mode>(index)));
    };
    modes->setCurrentIndex(static_cast<int>(first));
    follow(modes->currentIndex());
    QObject::connect(modes, &QTabBar::currentChanged, page, follow);
    page->onEdit([&draft](const Level& level) { draft.rulesFor(level.mode) = level.rules; });
    return page;
}

QWidget* packElementsPage(Pack& draft) {
    auto* page = new StandInPage(draft, Tr::tr("Every level of the pack can paint these. One with the name of a "
                                               "built-in element takes its place."));
    page->add(scrolling(columnOf({page->form(buildElementsForm), nullptr})), 1);
    page->onEdit([&draft](const Level& level) {
        draft.elements = level.elements;
        draft.names = level.names;
    });
    return page;
}

}  // namespace mw
