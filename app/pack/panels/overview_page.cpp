#include "app/pack/panels/overview_page.h"

#include <QShortcut>
#include <QSplitter>

#include "app/pack/panels/curve_chart.h"
#include "app/pack/panels/element_chart.h"
#include "app/pack/panels/level_table.h"
#include "app/pack/panels/pack_conflict.h"
#include "app/pack/panels/pack_controls.h"
#include "app/pack/panels/pack_questions.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

QString packSummary(const PackDesk& desk) {
    int broken = 0;
    int unsaved = 0;
    int measured = 0;
    int off = 0;
    int surprising = 0;
    int edited = 0;
    int alike = 0;
    for (const PackLevel& entry : desk.pack.levels()) {
        const std::optional<WinRate> rate = desk.measured(entry);
        broken += entry.fault.isEmpty() ? 0 : 1;
        unsaved += entry.unsaved ? 1 : 0;
        const RealRate real = desk.realRate(entry).value_or(RealRate());
        surprising += real.surprises ? 1 : 0;
        edited += real.edited ? 1 : 0;
        alike += desk.lookAlikes.of(entry) != nullptr ? 1 : 0;
        measured += rate ? 1 : 0;
        off += rate && entry.level->settings().targetWinRate && !rate->meets(*entry.level->settings().targetWinRate)
                   ? 1
                   : 0;
    }
    QStringList parts{levelCount(std::ssize(desk.pack.levels()))};
    const auto add = [&parts](qint64 count, const QString& text) {
        if (count > 0) parts << text.arg(numberText(count));
    };
    add(measured, desk.predicts() ? Tr::tr("%1 predicted") : Tr::tr("%1 measured"));
    add(off, Tr::tr("%1 off target"));
    add(surprising, Tr::tr("%1 surprising"));
    add(edited, Tr::tr("%1 edited since the data"));
    add(alike, Tr::tr("%1 alike"));
    add(broken, Tr::tr("%1 broken"));
    add(unsaved, Tr::tr("%1 unsaved"));
    add(desk.filter().isEmpty() ? 0 : std::ssize(desk.shown()), Tr::tr("%1 shown"));
    add(desk.chosen().size() > 1 ? desk.chosen().size() : 0, Tr::tr("%1 selected"));
    return parts.join(QStringLiteral(" · "));
}

}  // namespace

QComboBox* packBotField(const QString& id, BotKind chosen) {
    QComboBox* field = choiceField(id, Tr::tr("Player"));
    field->addItems(
        {botName(BotKind::Random), botName(BotKind::Greedy), botName(BotKind::Expert), botName(BotKind::Player)});
    field->setCurrentIndex(static_cast<int>(chosen));
    return field;
}

OverviewPage::OverviewPage(PackDesk& desk, Commands& commands) : desk_(desk), commands_(commands) {
    setObjectName("overview");
    (new QVBoxLayout(this))->setContentsMargins({});
}

void OverviewPage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) return;
    if (table_ == nullptr) build();
    follow();
    table_->setFocus();
    desk_.lookAlikes.setWanted(true);
}

void OverviewPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) desk_.lookAlikes.setWanted(false);
}

void OverviewPage::build() {
    auto* table = new LevelTable(desk_);
    addLevelMenuAndKeys(*table, desk_, commands_);
    table_ = table;
    curve_ = new CurveChart;
    curve_->setObjectName("curve");
    connect(curve_, &CurveChart::rangePicked, this, [this](int first, int last) {
        desk_.choose(desk_.shownPaths().mid(first, last - first + 1));
        follow();
    });
    connect(curve_, &CurveChart::activated, this,
            [this](int index) { openPackLevel(*this, desk_.pack, desk_.shownPaths().value(index)); });
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(curve_);
    QWidget* elements = elementChart(desk_);
    halves->addWidget(columnOf({dividerLine(), tableBar(*table, *elements), table, elements}));
    elements->hide();
    halves->setChildrenCollapsible(false);
    halves->setSizes({230, 450});
    halves->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QWidget* all = columnOf({heading(), dividerLine(), packConflictBanner(desk_.pack), packFaultLabel(desk_), halves});
    layout()->addWidget(all);
    all->show();
    addKeys();

    soon_.setSingleShot(true);
    soon_.setInterval(30);
    connect(&soon_, &QTimer::timeout, this, &OverviewPage::follow);
    const auto followSoon = [this] {
        if (isVisible() && !soon_.isActive()) soon_.start();
    };
    connect(&desk_, &PackDesk::listed, this, followSoon);
    connect(&desk_, &PackDesk::choiceChanged, this, followSoon);
    connect(&desk_.winRates, &WinRates::changed, this, followSoon);
}

QWidget* OverviewPage::heading() {
    title_ = new ElidedLabel("overview.title");
    title_->setFont(sizedFont(18, QFont::Bold));
    summary_ = new ElidedLabel("overview.summary", QPalette::PlaceholderText);
    const auto button = [this](const char* id, const QString& text) {
        return commandButton(commands_.action(id), text);
    };
    QPushButton* back = button("pack.overview", Tr::tr("Board"));
    back->setIcon(themedIcon("chevron-left"));
    back->setToolTip(Tr::tr("Back to the board (Esc)"));
    auto* exports = new QPushButton(themedIcon("export"), ' ' + Tr::tr("Export"));
    exports->setObjectName("overview.export");
    connect(exports, &QPushButton::clicked, this, [this, exports] {
        commands_.popUp({"pack.export", "pack.table", "pack.sheet", "pack.page"},
                        exports->mapToGlobal(exports->rect().bottomLeft()));
    });
    QWidget* names = columnOf({title_, summary_});
    names->setContentsMargins(8, 0, 0, 0);
    QWidget* row =
        rowOf({back, names, button("pack.edit", Tr::tr("Edit…")), button("pack.targets", Tr::tr("Targets…")),
               button("pack.simulate", Tr::tr("Simulate…")), button("pack.tune", Tr::tr("Tune…")),
               button("pack.draft", Tr::tr("Draft…")), exports, button("pack.settings", Tr::tr("Settings…"))},
              6);
    row->setContentsMargins(14, 10, 14, 10);
    row->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return row;
}

QWidget* OverviewPage::tableBar(LevelTable& table, QWidget& elements) {
    const auto button = [this](const char* id) { return actionButton(commands_.action(id)); };
    QWidget* filter = levelFilter(desk_, "overview.filter");
    filter->setFixedWidth(220);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, filter, qOverload<>(&QWidget::setFocus));
    auto* notice = new ElidedLabel("overview.notice", QPalette::Link);
    notice->setContentsMargins(10, 0, 10, 0);
    // What is said over a board is about that board.
    connect(&desk_.workspace(), &Workspace::notice, notice, [this, notice](const QString& text) {
        if (desk_.workspace().current() == nullptr) notice->setText(text);
    });
    desk_.workspace().watch(notice, Aspect::Documents, [notice](Document&) { notice->clear(); });
    connect(&desk_.pack, &OpenPack::replaced, notice, &QLabel::clear);
    QWidget* progress = batchStrip(desk_.batch, "overview.batch");
    QWidget* writing = batchStrip(desk_.pack.writing(), "overview.writing");
    for (QWidget* strip : {progress, writing}) strip->setFixedWidth(320);
    connect(&desk_.pack.writing(), &Batch::progressed, notice, &QLabel::clear);
    connect(&desk_.batch, &Batch::progressed, notice, &QLabel::clear);
    QComboBox* bot = packBotField("overview.bot", desk_.winRates.bot());
    bot->setFixedWidth(130);
    bot->setToolTip(Tr::tr("Whose win rates are shown"));
    connect(bot, &QComboBox::activated, this,
            [this](int index) { desk_.winRates.setBot(static_cast<BotKind>(index)); });
    connect(&desk_.winRates, &WinRates::changed, bot,
            [this, bot] { bot->setCurrentIndex(static_cast<int>(desk_.winRates.bot())); });
    auto* figures = new QPushButton(themedIcon("chart"), ' ' + Tr::tr("Figures"));
    figures->setObjectName("overview.figures");
    figures->setToolTip(Tr::tr("Show what playtests found in place of the levels' settings"));
    figures->setCheckable(true);
    connect(figures, &QPushButton::toggled, &table, &LevelTable::showMeasures);
    auto* cast = new QPushButton(themedIcon("stamp"), ' ' + Tr::tr("Elements"));
    cast->setObjectName("overview.elements");
    cast->setToolTip(Tr::tr("Show where each element first appears, and how often it returns"));
    cast->setCheckable(true);
    connect(cast, &QPushButton::toggled, &table, [&table, &elements, figures](bool shown) {
        table.setVisible(!shown);
        elements.setVisible(shown);
        if (shown) figures->setChecked(false);
    });
    connect(figures, &QPushButton::clicked, cast, [cast] { cast->setChecked(false); });
    QWidget* row = rowOf({filter, button("pack.add"), button("pack.duplicate"), button("pack.remove"),
                          button("pack.moveUp"), button("pack.moveDown"), button("pack.undo"), button("pack.redo"),
                          notice, progress, writing, figures, cast, bot});
    row->setContentsMargins(14, 0, 14, 0);
    row->setFixedHeight(46);
    return row;
}

/// The commands that have these keys need a level in sight.
void OverviewPage::addKeys() {
    const auto add = [this](const char* keys, const char* id) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(QKeySequence::listFromString(keys));
        connect(shortcut, &QShortcut::activated, commands_.action(id), &QAction::trigger);
    };
    add("Ctrl+Z", "pack.undo");
    add("Ctrl+Shift+Z; Ctrl+Y", "pack.redo");
    add("Esc", "pack.overview");
    add("Ctrl+E", "pack.export");
}

void OverviewPage::follow() {
    title_->setText(desk_.pack.title());
    title_->setToolTip(plainToolTip(desk_.pack.folder()));
    summary_->setText(packSummary(desk_));
    std::vector<CurvePoint> points;
    for (const int place : desk_.shown()) {
        const PackLevel& entry = desk_.pack.levels()[place];
        points.push_back({place + 1, entry.title(), entry.level ? entry.level->settings().targetWinRate : std::nullopt,
                          desk_.measured(entry), desk_.isChosen(entry.path), desk_.realRate(entry)});
    }
    curve_->setPoints(std::move(points));
}

}  // namespace mw
