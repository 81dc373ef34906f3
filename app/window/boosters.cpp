#include <QPushButton>

#include "app/canvas/step_painter.h"
#include "app/panels/sections.h"
#include "app/panels/timeline.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/tools/booster_tool.h"
#include "app/widgets/flat_style.h"
#include "app/widgets/icons.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

QString boosterId(BoosterType type) {
    return QStringLiteral("booster.") + nameOf(type).data();
}

int boostersShown(const Document& document, BoosterType type) {
    const PlaySession* play = document.play();
    return play != nullptr ? boostersLeft(document.level(), play->shown(), type)
                           : boostersLeft(document.level(), {}, type);
}

void addBoosterCommands(MainWindow& window) {
    Canvas& canvas = window.canvas();
    auto owned = std::make_unique<BoosterTool>([&window] {
        window.commands().refreshAll();
        window.canvas().update();
        if (window.workspace().current() != nullptr) emit window.canvas().pointerMoved();
    });
    BoosterTool* tool = owned.get();
    canvas.addTool("booster", std::move(owned));
    window.workspace().watch(&canvas, Aspect::Play, [tool](const Document& it) { tool->follow(it.play()); });
    window.commands().addSubmenu("play/game", "boosters", Tr::tr("Use a B&ooster"), "booster-hammer");
    for (const BoosterType type : kBoosterTypes)
        window.commands().add({.id = boosterId(type),
                               .text = boosterName(type),
                               .place = "boosters/all",
                               .icon = boosterId(type).replace('.', '-'),
                               .enabled = [type](const Document& it) { return canUseBooster(it, type); },
                               .checked = [tool, type] { return tool->chosen() == type; }},
                              [&window, &canvas, tool, type](Document& it) {
                                  canvas.setFocus();
                                  const quint64 before = it.play()->revision();
                                  tool->choose(canvas.scene(), type);
                                  if (type == BoosterType::Hint && it.play()->revision() != before)
                                      window.commands().action("play.hint")->trigger();
                              });
}

/// It is there before the preview too, so that the board keeps its size.
QWidget* boosterBar(Workspace& workspace, const Commands& commands) {
    QWidget* bar = rowOf({nullptr, nullptr}, 6);
    bar->setObjectName("boosterBar");
    bar->setContentsMargins(8, 3, 8, 3);
    for (const BoosterType type : kBoosterTypes) {
        QAction* action = commands.action(boosterId(type));
        QToolButton* button = actionButton(action, Qt::ToolButtonTextBesideIcon);
        button->setObjectName(boosterId(type));
        button->setAccessibleName(boosterName(type));
        button->setIconSize({20, 20});
        static_cast<QBoxLayout*>(bar->layout())->insertWidget(bar->layout()->count() - 1, button);
        workspace.watch(button, Aspect::Level | Aspect::Play, [button, action, type](const Document& it) {
            button->setVisible(findBooster(it.level(), type) != nullptr);
            action->setIconText(numberText(boostersShown(it, type)));
            action->setToolTip(Tr::tr("%1: %2 left").arg(boosterName(type), action->iconText()));
        });
    }
    workspace.watch(bar, Aspect::Level, [bar](const Document& it) { bar->setVisible(!it.level().boosters.empty()); });
    return bar;
}

class FloatingCard : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawCard(painter, inset(rect(), 1), 12, currentTheme().raised, QPen(currentTheme().border, 1.5));
    }
};

/// Over the middle of the board, when a game has run out and may go on.
void addEndCard(MainWindow& window) {
    auto* more = new QPushButton;
    more->setObjectName("extraMoves");
    more->setProperty(FlatStyle::kPrimary, true);
    more->setFocusPolicy(Qt::TabFocus);
    QObject::connect(more, &QPushButton::clicked, window.commands().action(boosterId(BoosterType::Extra)),
                     &QAction::trigger);
    QLabel* title = plainLabel();
    title->setFont(sizedFont(15, QFont::DemiBold));
    title->setAlignment(Qt::AlignHCenter);
    auto* card = new FloatingCard;
    (new QVBoxLayout(card))->addWidget(columnOf({title, more}, 10));
    card->layout()->setContentsMargins(22, 14, 22, 16);
    card->setAttribute(Qt::WA_NoMousePropagation);
    (new QGridLayout(&window.canvas()))->addWidget(card, 0, 0, Qt::AlignCenter);
    card->hide();
    window.workspace().watch(card, Aspect::Play, [card, title, more](const Document& it) {
        const bool offers = canUseBooster(it, BoosterType::Extra) && it.play()->atRest() &&
                            it.play()->position() == it.play()->lastPosition();
        if (offers) {
            const int moves = findBooster(it.level(), BoosterType::Extra)->moves;
            title->setText(outcomeName(it.play()->shown()));
            more->setText(it.play()->shown().loss == Loss::OutOfTime
                              ? counted(qint64{moves} * it.level().rules.secondsPerMove, Tr::tr("Play %1 Extra Second"),
                                        Tr::tr("Play %1 Extra Seconds"))
                              : counted(moves, Tr::tr("Play %1 Extra Move"), Tr::tr("Play %1 Extra Moves")));
        }
        card->setVisible(offers);
    });
}

void paintExtraMoves(QPainter& painter, const Scene& scene) {
    const PlaySession* play = scene.play();
    if (play == nullptr || play->progress() >= 1 || play->step().kind != StepKind::Extra) return;
    painter.setOpacity(1 - phase(play->progress(), 0.7, 1));
    drawFloatingText(painter, scene.layout.boardRect().center() - QPointF(0, scene.layout.cell * play->progress()),
                     gainText(play->before(), play->shown()), std::max(20.0, scene.layout.cell * 0.6), Qt::white);
}

/// Each is a toggle that begins the previewed game anew.
void addStartingSpecials(MainWindow& window) {
    Workspace& workspace = window.workspace();
    QMenu* menu = window.commands().addSubmenu("play/game", "start", Tr::tr("Start &With"), "booster-start");
    const Condition possible = [](const Document& it) {
        return it.play() != nullptr && allows(it.level().mode, Mechanic::Specials);
    };
    for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Rainbow, Special::Flyer}) {
        const auto isOn = [&workspace, special] {
            const PlaySession* play = workspace.current() != nullptr ? workspace.current()->play() : nullptr;
            return play != nullptr && std::count(play->start().begin(), play->start().end(), special) > 0;
        };
        window.commands().add({.id = QStringLiteral("start.") + nameOf(special).data(),
                               .text = specialName(special),
                               .place = "start/all",
                               .enabled = possible,
                               .shown = special == Special::Flyer ? inModes(modesWith(Gesture::Swap)) : Condition(),
                               .checked = isOn},
                              [special](Document& it) {
                                  std::vector<Special> start = it.play()->start();
                                  if (std::erase(start, special) == 0 && start.size() < limits::kStartingSpecials)
                                      start.push_back(special);
                                  it.startPlay(it.play()->seed(), {}, start).run();
                              });
    }
    QToolButton* button = iconButton("startWith", "booster-start", Tr::tr("Start with specials"), [] {});
    QObject::connect(button, &QToolButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height()))); });
    workspace.watch(button, Aspect::Level | Aspect::Play, [button, possible](const Document& it) {
        button->setVisible(allows(it.level().mode, Mechanic::Specials));
        button->setEnabled(possible(it));
        const bool any = it.play() != nullptr && !it.play()->start().empty();
        button->setIcon(themedIcon("booster-start", any ? &Theme::accentText : &Theme::text));
    });
    window.part<Timeline>().layout()->addWidget(button);
}

}  // namespace

void installBoosters(MainWindow& window) {
    addBoosterCommands(window);
    addEndCard(window);
    addStartingSpecials(window);
    auto& timeline = window.part<Timeline>();
    auto* column = static_cast<QBoxLayout*>(timeline.parentWidget()->layout());
    column->insertWidget(column->indexOf(&window.canvas()) + 1, boosterBar(window.workspace(), window.commands()));
    window.canvas().addOverlay(Depth::Top, paintExtraMoves);
    window.inspector().addSection(
        {"boosters", Tr::tr("Boosters"), 37, inModes(modesWith(Mechanic::Boosters)), buildBoostersForm, false});
}

}  // namespace mw
