#include "app/panels/wave_bar.h"

#include <QScopedValueRollback>
#include <QStyleOptionTab>
#include <QTabBar>

#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "core/edit/waves.h"
#include "core/modes/battle/targets.h"

namespace mw {
namespace {

/// Where room is short, its tabs show only their data, which is their name, before they begin to scroll.
class WaveTabs : public QTabBar {
public:
    QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }

protected:
    QSize minimumTabSizeHint(int index) const override {
        const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
        return tabSizeHint(index) - QSize(widthOf(tabText(index)) - widthOf(tabData(index).toString()), 0);
    }

    void initStyleOption(QStyleOptionTab* option, int index) const override {
        QTabBar::initStyleOption(option, index);
        if (option->rect.width() < tabSizeHint(index).width()) option->text = tabData(index).toString();
    }
};

QString waveName(const Level& level, int index) {
    // Among many, only the first says what the numbers are.
    const bool brief = index > 0 && level.battle.waves.size() > 2;
    return brief ? QString::number(index + 1) : Tr::tr("Wave %1").arg(index + 1);
}

/// A wave's tab names it with its total health, and the tab's tooltip adds its open columns.
std::pair<QString, QString> waveTexts(const Level& level, int index) {
    const QString name = waveName(level, index);
    if (index >= std::ssize(level.battle.waves) || level.battle.waves[index].enemies.empty())
        return {name, Tr::tr("No enemies yet")};
    const Wave& wave = level.battle.waves[index];
    qint64 health = 0;
    for (const Enemy& enemy : wave.enemies) health += enemy.health;
    QStringList open;
    for (const int column : openColumns(wave, level.board.width())) open << QString::number(column);
    return {Tr::tr("%1  ♥ %2").arg(name, compactText(health)),
            Tr::tr("%1 with %2 health in all\nOpen columns: %3")
                .arg(counted(std::ssize(wave.enemies), Tr::tr("%1 enemy"), Tr::tr("%1 enemies")), numberText(health),
                     open.isEmpty() ? Tr::tr("none") : open.join(", "))};
}

}  // namespace

void showWave(Document& document, int wave) {
    document.changeView([wave](DocumentView& view) {
        if (view.wave != wave && view.fighter && !view.fighter->isHero) view.fighter.reset();
        view.wave = wave;
    });
}

void moveWave(Document& document, int from, int to) {
    document.edit(Tr::tr("Reorder waves"), withWaveMoved(document.level(), from, to), "reorder waves");
    showWave(document, to);
}

QWidget* waveBar(Workspace& workspace, Commands& commands) {
    auto* tabs = new WaveTabs;
    tabs->setObjectName("waves");
    tabs->setAccessibleName(Tr::tr("Waves"));
    tabs->setForegroundRole(QPalette::WindowText);
    tabs->setMovable(true);
    tabs->setExpanding(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    tabs->setElideMode(Qt::ElideNone);
    QWidget* buttons = rowOf({actionButton(commands.action("wave.add")), actionButton(commands.action("wave.copy")),
                              actionButton(commands.action("wave.remove"))},
                             0);
    QLabel* reached = plainLabel();
    reached->setObjectName("waves.reached");
    reached->setFont(sizedFont(14, QFont::DemiBold));
    reached->setContentsMargins(6, 0, 0, 0);
    QWidget* bar = rowOf({tabs, buttons, reached});
    bar->setContentsMargins(10, 6, 0, 0);
    bar->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);

    const auto following = std::make_shared<bool>(false);
    QObject::connect(tabs, &QTabBar::currentChanged, bar, [&workspace, following](int wave) {
        if (!*following) showWave(*workspace.current(), wave);
    });
    QObject::connect(tabs, &QTabBar::tabMoved, bar, [&workspace, tabs](int from, int to) {
        // While a tab is dragged, Qt may report its neighbour as the one that moved.
        const int dragged = tabs->currentIndex();
        moveWave(*workspace.current(), from, to);
        showWave(*workspace.current(), dragged);
    });
    workspace.watch(bar, Aspect::Level | Aspect::View | Aspect::Play, [=](Document& document) {
        bar->setVisible(hasCombat(document.level().mode));
        const QScopedValueRollback guard(*following, true);
        const int waves = std::max(1, static_cast<int>(document.level().battle.waves.size()));
        while (tabs->count() > waves) tabs->removeTab(tabs->count() - 1);
        for (int wave = 0; wave < waves; ++wave) {
            const auto [title, tip] = waveTexts(document.level(), wave);
            if (wave == tabs->count()) tabs->addTab({});
            tabs->setTabData(wave, waveName(document.level(), wave));
            if (tabs->tabText(wave) != title) tabs->setTabText(wave, title);
            tabs->setTabToolTip(wave, tip);
        }
        // Qt does not measure tabs that come before the window is shown.
        if (!tabs->isVisible()) tabs->updateGeometry();
        tabs->setCurrentIndex(document.view().wave);
        // A game has no wave to choose, and its figures and its outcome need the room.
        const PlaySession* play = document.play();
        tabs->setVisible(play == nullptr);
        buttons->setVisible(play == nullptr);
        reached->setVisible(play != nullptr && play->shown().status == Status::Playing);
        if (play != nullptr) reached->setText(Tr::tr("Wave %1 of %2").arg(play->shown().battle.wave + 1).arg(waves));
    });
    return bar;
}

}  // namespace mw
