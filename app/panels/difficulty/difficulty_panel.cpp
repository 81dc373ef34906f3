#include "app/panels/difficulty/difficulty_panel.h"

#include <QPushButton>

#include "app/panels/advice/offer_list.h"
#include "app/panels/advice/what_if_mapper.h"
#include "app/panels/difficulty/finding_list.h"
#include "app/panels/difficulty/game_figures.h"
#include "app/panels/difficulty/moves_chart.h"
#include "app/panels/difficulty/phrases.h"
#include "app/panels/difficulty/player_figures.h"
#include "app/panels/difficulty/progress_chart.h"
#include "app/panels/difficulty/score_chart.h"
#include "app/panels/difficulty/search_strip.h"
#include "app/panels/difficulty/strength_chart.h"
#include "app/panels/difficulty/team_figures.h"
#include "app/render/drawing.h"
#include "app/render/finding_words.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "core/model/teams.h"

namespace mw {
namespace {

class DifficultyPanel : public QWidget {
public:
    DifficultyPanel(Workspace& workspace, Commands& commands, Playtester& playtester, const Comparer& comparer,
                    Findings& findings, Searches& searches, Adviser& adviser, FigurePages* details)
        : workspace_(workspace),
          commands_(commands),
          playtester_(playtester),
          searches_(searches),
          adviser_(adviser),
          pages_(&details->tabs()) {
        setObjectName("difficulty");
        QWidget* winning = columnOf({new MovesChart(workspace, playtester), tuneRow(), teamRow(), adviceRow()}, 6);
        auto* progress = new ProgressChart(workspace, playtester);
        details->add(Tr::tr("Findings"), findingsPage(findings));
        details->add(Tr::tr("Players"), columnOf({playerFigures(workspace, playtester, comparer), nullptr}));
        details->add(Tr::tr("Teams"), teamsPage(comparer));
        details->add(Tr::tr("Games"), columnOf({progress, gameFigures(workspace, playtester), nullptr}, 8));
        details->add(Tr::tr("Scores"), columnOf({new ScoreChart(workspace, playtester), starsRow(), nullptr}, 4));
        QWidget* lower = offersOr(details, adviser);
        QWidget* content = columnOf({botRow(), winning, lower, nullptr}, 6);
        static_cast<QBoxLayout*>(content->layout())->setStretchFactor(lower, kAllTheRoom);
        content->setContentsMargins(12, 8, 12, 8);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(scrolling(content), 1);
        layout->addWidget(searchStrip(searches));
        onFigures([this, winning, progress, details](const Level& level) {
            winning->setVisible(hasWinCondition(level));
            progress->setVisible(hasWinCondition(level));
            pages_->setTabEnabled(kPlayersPage, hasWinCondition(level));
            details->offer(kTeamsPage, hasTeamTrials(level));
            details->setVisible(isWorthPlaying(level));
        });
    }

private:
    static constexpr int kPlayersPage = 1;
    static constexpr int kTeamsPage = 2;
    static constexpr int kDamageView = 1;
    static constexpr int kAllTheRoom = 1'000;

    /// One of two views, since both would not fit.
    QWidget* teamsPage(const Comparer& comparer) {
        QWidget* rates = columnOf(
            {new StrengthChart(workspace_, playtester_, comparer), teamFigures(workspace_, playtester_, comparer)}, 6);
        QWidget* damage = damageFigures(workspace_, playtester_);
        teamsView_->addItems({Tr::tr("Win rates"), Tr::tr("Damage and falls")});
        QWidget* page = columnOf({teamsView_, rates, damage, nullptr}, 6);
        damage->hide();
        connect(teamsView_, &QComboBox::currentIndexChanged, page, [rates, damage](int view) {
            rates->setVisible(view != kDamageView);
            damage->setVisible(view == kDamageView);
        });
        return page;
    }

    /// The buttons stay at the bottom, however many findings there are.
    QWidget* findingsPage(Findings& findings) {
        QWidget* list = findingList(workspace_, findings, adviser_, [this](const Finding& finding) {
            if (finding.fighter && !finding.example) teamsView_->setCurrentIndex(kDamageView);
            if (!finding.example) return pages_->setCurrentIndex(finding.fighter ? kTeamsPage : kPlayersPage);
            searches_.watch(*workspace_.current(), *playtester_.figures(), *finding.example, findingName(finding.kind));
        });
        QWidget* watching = captioned(Tr::tr("Watch"), {button("difficulty.typicalWin", Tr::tr("A win")),
                                                        button("difficulty.typicalLoss", Tr::tr("A loss")),
                                                        button("difficulty.bestGame", Tr::tr("The best"))});
        onFigures([watching](const Level& level) { watching->setVisible(hasWinCondition(level)); });
        return columnOf({list, nullptr, watching,
                         captioned(Tr::tr("Heat"), {button(Playtester::kClearsMap, Tr::tr("Clears")),
                                                    button(Playtester::kLeftOverMap, Tr::tr("Left over")),
                                                    button(WhatIfMapper::kShown, Tr::tr("What if"))}),
                         solveRow()},
                        6);
    }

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

    QWidget* skillField() {
        auto* skill = new NumberField("difficulty.skill", Tr::tr("Skill"), 0, 1, 2);
        skill->setSingleStep(0.1);
        skill->setValue(playtester_.skill());
        skill->setFixedWidth(62);
        skill->setToolTip(Tr::tr("<p>The player bot's skill, from 0 to 1: %1 for a beginner, %2 for a typical player "
                                 "and %3 for a strong one. A calibrated pack sets its own.</p>")
                              .arg(tenthsText(kBeginnerSkill), tenthsText(kTypicalSkill), tenthsText(kStrongSkill)));
        // Steps of a tenth must come back to exactly the typical skill.
        connect(skill, &QDoubleSpinBox::valueChanged, this,
                [this](double value) { playtester_.setSkill(qRound(100 * value) / 100.0); });
        onFigures([this, skill](const Level& level) {
            const Calibration* calibration = calibrationOf(level);
            const QSignalBlocker quiet(skill);
            skill->setVisible(playtester_.bot() == BotKind::Player);
            skill->setEnabled(calibration == nullptr);
            if (const double shown = calibration != nullptr ? calibration->bot.skill : playtester_.skill();
                skill->value() != shown)
                skill->setValue(shown);
        });
        return skill;
    }

    QWidget* botRow() {
        QComboBox* bot = choiceField("difficulty.bot", Tr::tr("Bot"));
        for (const BotKind kind : {BotKind::Player, BotKind::Expert, BotKind::Greedy, BotKind::Random})
            bot->addItem(botName(kind), static_cast<int>(kind));
        bot->setCurrentIndex(bot->findData(static_cast<int>(playtester_.bot())));
        bot->setToolTip(
            Tr::tr("<p>Player plays as a person of the chosen skill might. Expert searches, and is slower. Greedy is "
                   "a fixed yardstick, and Random makes any legal move. None knows the tiles to come.</p>"));
        bot->setFixedWidth(bot->fontMetrics().horizontalAdvance(botName(BotKind::Random)) + 38);
        connect(bot, &QComboBox::activated, this,
                [this, bot] { playtester_.setBot(static_cast<BotKind>(bot->currentData().toInt())); });
        auto* games = new ElidedLabel("difficulty.games", QPalette::PlaceholderText);
        games->setFont(sizedFont(12));
        games->setAlignment(Qt::AlignRight);
        onFigures([this, games](const Level&) { games->setText(gamesText()); });
        QToolButton* pause = actionButton(commands_.action(Playtester::kPaused));
        pause->setObjectName(Playtester::kPaused);
        return rowOf({bot, skillField(), games, pause});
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

    QWidget* teamRow() {
        QComboBox* team = choiceField("difficulty.team", Tr::tr("The team to tune for"));
        team->setToolTip(team->accessibleName());
        QWidget* row = captioned(Tr::tr("For"), {team});
        const auto choose = [this, team] { searches_.wishes().team = team->currentData().toString().toStdString(); };
        connect(team, &QComboBox::activated, this, choose);
        const auto listed = std::make_shared<std::optional<QStringList>>();
        onFigures([team, row, listed, choose](const Level& level) {
            QStringList names;
            for (const Team& each : teamsFor(level)) names << QString::fromStdString(each.name);
            if (std::exchange(*listed, names) == names) return;
            const QVariant chosen = team->currentData();
            team->clear();
            team->addItem(Tr::tr("This level's team"));
            for (const QString& name : names) team->addItem(name, name);
            team->setCurrentIndex(std::max(0, team->findData(chosen)));
            row->setVisible(!names.isEmpty());
            choose();
        });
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

    QWidget* adviceRow() {
        return rowOf({button("difficulty.suggest", Tr::tr("Suggest edits")),
                      button("difficulty.limits", Tr::tr("Within limits…"))});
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
    Adviser& adviser_;
    QTabBar* pages_;
    QComboBox* teamsView_ = choiceField("difficulty.teamsView", Tr::tr("Which figures of the battle"));
};

}  // namespace

QWidget* difficultyPanel(Workspace& workspace, Commands& commands, Playtester& playtester, const Comparer& comparer,
                         Findings& findings, Searches& searches, Adviser& adviser, FigurePages* details) {
    return new DifficultyPanel(workspace, commands, playtester, comparer, findings, searches, adviser, details);
}

}  // namespace mw
