#include "app/panels/difficulty/difficulty_panel.h"

#include <QPushButton>

#include "app/panels/difficulty/findings.h"
#include "app/panels/difficulty/moves_chart.h"
#include "app/panels/difficulty/phrases.h"
#include "app/panels/difficulty/score_chart.h"
#include "app/panels/difficulty/search_strip.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

class DifficultyPanel : public QWidget {
public:
    DifficultyPanel(Workspace& workspace, Commands& commands, Playtester& playtester, Searches& searches)
        : workspace_(workspace), commands_(commands), playtester_(playtester), searches_(searches) {
        setObjectName("difficulty");
        QWidget* winning = columnOf({new MovesChart(workspace, playtester), tuneRow()}, 6);
        QWidget* watching = captioned(Tr::tr("Watch"), {button("difficulty.typicalWin", Tr::tr("A win")),
                                                        button("difficulty.typicalLoss", Tr::tr("A loss")),
                                                        button("difficulty.bestGame", Tr::tr("The best"))});
        QWidget* details = columnOf(
            {section(Tr::tr("How games go"), new Findings(workspace, playtester)), watching,
             captioned(Tr::tr("Heat"), {button(Playtester::kClearsMap, Tr::tr("Clears")),
                                        button(Playtester::kLeftOverMap, Tr::tr("Left over"))}),
             solveRow(), section(Tr::tr("Scores"), columnOf({new ScoreChart(workspace, playtester), starsRow()}, 4))},
            6);
        QWidget* content = columnOf({botRow(), winning, details, nullptr}, 6);
        content->setContentsMargins(12, 8, 12, 8);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(scrolling(content), 1);
        layout->addWidget(searchStrip(searches));
        onFigures([=](const Level& level) {
            winning->setVisible(hasWinCondition(level));
            watching->setVisible(hasWinCondition(level));
            details->setVisible(isWorthPlaying(level));
        });
    }

private:
    void onFigures(const std::function<void(const Level&)>& show) {
        connect(&playtester_, &Playtester::changed, this, [this, show] {
            if (workspace_.current() != nullptr) show(workspace_.current()->level());
        });
        workspace_.watchSettled(this, Aspect::Level, [show](Document& document) { show(document.level()); });
    }

    QPushButton* button(const QString& command, const QString& text) {
        QAction* action = commands_.action(command);
        auto* push = new QPushButton(text);
        push->setObjectName(command);
        push->setAccessibleName(commandName(*action));
        push->setToolTip(action->toolTip());
        push->setCheckable(action->isCheckable());
        push->setFocusPolicy(Qt::TabFocus);
        push->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto follow = [push, action] {
            push->setEnabled(action->isEnabled());
            push->setChecked(action->isChecked());
        };
        follow();
        connect(action, &QAction::changed, push, follow);
        connect(push, &QPushButton::clicked, action, &QAction::trigger);
        return push;
    }

    static QWidget* captioned(const QString& caption, std::initializer_list<QWidget*> controls) {
        QLabel* label = mutedLabel(caption);
        label->setFixedWidth(std::max(44, label->sizeHint().width()));
        QWidget* row = rowOf({label});
        for (QWidget* control : controls) static_cast<QBoxLayout*>(row->layout())->addWidget(control, 1);
        return row;
    }

    static QWidget* section(const QString& title, QWidget* content) {
        QWidget* column = columnOf({headingLabel(title), content}, 4);
        column->setContentsMargins(0, 10, 0, 0);
        return column;
    }

    QWidget* botRow() {
        QComboBox* bot = choiceField("difficulty.bot", Tr::tr("Bot"));
        for (const BotKind kind : {BotKind::Random, BotKind::Greedy, BotKind::Expert}) bot->addItem(botName(kind));
        bot->setCurrentIndex(static_cast<int>(playtester_.bot()));
        bot->setToolTip(
            Tr::tr("<p>Random makes any legal move. Greedy looks one move ahead, toward the goals. Expert "
                   "searches, and is slower. None knows the tiles to come.</p>"));
        bot->setFixedWidth(bot->fontMetrics().horizontalAdvance(botName(BotKind::Random)) + 38);
        connect(bot, &QComboBox::activated, this, [this](int kind) { playtester_.setBot(static_cast<BotKind>(kind)); });
        auto* games = new ElidedLabel("difficulty.games", QPalette::PlaceholderText);
        games->setFont(sizedFont(12));
        games->setAlignment(Qt::AlignRight);
        onFigures([this, games](const Level&) { games->setText(gamesText()); });
        QToolButton* pause = actionButton(commands_.action(Playtester::kPaused));
        pause->setObjectName(Playtester::kPaused);
        return rowOf({bot, games, pause}, 6);
    }

    QString gamesText() const {
        const Figures* figures = playtester_.figures();
        if (workspace_.option(Playtester::kPaused)) return Tr::tr("Paused");
        if (!playtester_.isFresh()) return playtester_.isRunning() ? Tr::tr("Playing…") : QString();
        return figures->complete()
                   ? Tr::tr("%1 games").arg(numberText(figures->report.runs))
                   : Tr::tr("%1 of %2").arg(numberText(figures->report.runs), numberText(figures->options.runs));
    }

    QWidget* tuneRow() {
        QPushButton* tune = button("difficulty.tune", {});
        auto* percent = new NumberField("difficulty.percent", Tr::tr("Win rate to tune to"), 0, 100);
        percent->setSuffix(Tr::tr("%"));
        percent->setSingleStep(5);
        percent->setFixedWidth(66);
        percent->setToolTip(percent->accessibleName());
        const auto wish = [this, tune, percent] {
            searches_.wishes().percent = qRound(percent->value());
            tune->setText(Tr::tr("Make this %1%").arg(searches_.wishes().percent));
            commands_.action("difficulty.tune")->setText(Tr::tr("&Tune to %1%").arg(searches_.wishes().percent));
        };
        percent->setValue(searches_.wishes().percent);
        wish();
        connect(percent, &QDoubleSpinBox::valueChanged, this, wish);
        // What was typed stays until there is another document or another target.
        const auto last = std::make_shared<std::pair<const Document*, std::optional<int>>>();
        workspace_.watch(this, Aspect::Level, [percent, last](Document& document) {
            const std::optional<int> target = document.level().targetWinRate;
            const auto before = std::exchange(*last, {&document, target});
            if (before != *last && target) percent->setValue(*target);
        });
        QWidget* row = rowOf({tune, percent, knobChoice()});
        static_cast<QBoxLayout*>(row->layout())->setStretchFactor(tune, 1);
        return row;
    }

    QComboBox* knobChoice() {
        QComboBox* knob = choiceField("difficulty.knob", Tr::tr("What tuning changes"));
        knob->setToolTip(
            Tr::tr("<p>What tuning changes: the limit, the enemies' health and attack, or how hard the "
                   "link deal is.</p>"));
        knob->setFixedWidth(98);
        const auto choose = [this, knob] { searches_.wishes().knob = static_cast<Knob>(knob->currentData().toInt()); };
        connect(knob, &QComboBox::activated, this, choose);
        const auto listed = std::make_shared<QStringList>();
        onFigures([knob, listed, choose](const Level& level) {
            const std::vector<Knob> knobs = knobsFor(level);
            QStringList names;
            for (const Knob each : knobs) names << knobName(each, level);
            if (std::exchange(*listed, names) == names) return;
            knob->clear();
            for (const Knob each : knobs) knob->addItem(knobName(each, level), static_cast<int>(each));
            knob->setVisible(knobs.size() > 1);
            choose();
        });
        return knob;
    }

    QWidget* solveRow() {
        QComboBox* time = choiceField("difficulty.seconds", Tr::tr("How long to search"));
        for (const int seconds : {2, 10, 60}) time->addItem(Tr::tr("%1 s").arg(seconds), seconds);
        time->setToolTip(time->accessibleName());
        time->setFixedWidth(60);
        connect(time, &QComboBox::activated, this,
                [this, time] { searches_.wishes().seconds = time->currentData().toInt(); });
        return captioned(Tr::tr("Solve"), {button("play.solveWin", Tr::tr("Fastest")),
                                           button("play.solveScore", Tr::tr("Highest")), time});
    }

    QWidget* starsRow() {
        auto* stars = new ElidedLabel("difficulty.suggestedStars");
        stars->setFont(sizedFont(12, QFont::DemiBold));
        onFigures([this, stars](const Level&) {
            QStringList scores;
            if (const Figures* figures = playtester_.figures(); figures != nullptr && figures->report.wins > 0)
                for (const int score : figures->report.suggestedStars()) scores << compactText(score);
            stars->setText(scores.isEmpty() ? Tr::tr("No win to go by") : QStringLiteral("★ ") + scores.join(" · "));
            stars->setForegroundRole(playtester_.isFresh() ? QPalette::WindowText : QPalette::PlaceholderText);
        });
        QPushButton* use = button("difficulty.useStars", Tr::tr("Use as stars"));
        use->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        return rowOf({stars, use});
    }

    Workspace& workspace_;
    Commands& commands_;
    Playtester& playtester_;
    Searches& searches_;
};

}  // namespace

QWidget* difficultyPanel(Workspace& workspace, Commands& commands, Playtester& playtester, Searches& searches) {
    return new DifficultyPanel(workspace, commands, playtester, searches);
}

}  // namespace mw
