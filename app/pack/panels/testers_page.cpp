#include "app/pack/panels/testers_page.h"

#include <QStyledItemDelegate>

#include "app/io/results_files.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr int kAttemptRowHeight = 22;

QString testerName(const AttemptBook::Entry& game) {
    return game.tester.empty() ? Tr::tr("A tester") : QString::fromStdString(game.tester).simplified().left(40);
}

QString attemptOutcome(const Replay& replay) {
    const auto played =
        std::count_if(replay.moves.begin(), replay.moves.end(), [](const Move& it) { return it.costsMove(); });
    const QString outcome = replay.status == Status::Won    ? Tr::tr("Won in %1")
                            : replay.status == Status::Lost ? Tr::tr("Lost after %1")
                                                            : Tr::tr("Left after %1");
    const QString text = outcome.arg(counted(played, Tr::tr("%1 move"), Tr::tr("%1 moves")));
    return usesBoosters(replay) ? Tr::tr("%1, boosted").arg(text) : text;
}

QString totalsRemarks(const AttemptTotals& totals, int atOtherVersions) {
    QStringList parts;
    if (totals.unfinished > 0) parts << Tr::tr("%1 unfinished, counted as lost.").arg(numberText(totals.unfinished));
    if (totals.boostedWins > 0) parts << Tr::tr("%1 won with boosters.").arg(numberText(totals.boostedWins));
    if (atOtherVersions > 0)
        parts << counted(atOtherVersions, Tr::tr("%1 attempt at an older version is not counted."),
                         Tr::tr("%1 attempts at older versions are not counted."));
    return parts.join(' ');
}

class AttemptDelegate : public QStyledItemDelegate {
public:
    AttemptDelegate(QObject* parent, const std::vector<AttemptBook::Entry>& games)
        : QStyledItemDelegate(parent), games_(games) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {10, kAttemptRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kRatingWidth = 36;
        const PainterScope scope(*painter);
        const Theme& theme = currentTheme();
        const AttemptBook::Entry& game = games_[index.row()];
        const Status status = game.attempt.replay.status;
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            drawCard(*painter, option.rect, 4,
                     option.state.testFlag(QStyle::State_Selected) ? theme.accentSoft : theme.hover);
        const QFont font = sizedFont(12);
        QRectF room = QRectF(option.rect).adjusted(6, 0, -6, 0);
        if (game.attempt.rating)
            drawLabel(*painter, room, Tr::tr("★ %1").arg(*game.attempt.rating), font, theme.text, Qt::AlignRight);
        room.adjust(0, 0, -kRatingWidth, 0);
        const QString outcome = attemptOutcome(game.attempt.replay);
        drawLabel(*painter, room, outcome, font,
                  status == Status::Won    ? theme.good
                  : status == Status::Lost ? theme.text
                                           : theme.muted,
                  Qt::AlignRight);
        room.adjust(0, 0, -QFontMetricsF(font).horizontalAdvance(outcome) - 8, 0);
        drawLabel(*painter, room, testerName(game), font, theme.text);
    }

private:
    const std::vector<AttemptBook::Entry>& games_;
};

}  // namespace

QString ratingText(double mean) {
    return Tr::tr("★ %1").arg(tenthsText(mean));
}

TestersPage::TestersPage(Workspace& workspace, TesterAttempts& attempts, const Playtester& playtester)
    : workspace_(workspace), attempts_(attempts), playtester_(playtester) {
    setObjectName("testers");
    rating_->setObjectName("testers.rating");
    remarks_->setObjectName("testers.remarks");
    wins_->setFont(sizedFont(13, QFont::DemiBold));
    rating_->setFont(wins_->font());
    bot_->setFont(sizedFont(12));
    remarks_->setFont(sizedFont(12));
    remarks_->setWordWrap(true);
    list_->setObjectName("testers.games");
    list_->setAccessibleName(Tr::tr("Testers' games"));
    list_->setToolTip(Tr::tr("Click a game to watch it"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setItemDelegate(new AttemptDelegate(list_, games_));
    list_->viewport()->setBackgroundRole(QPalette::Window);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    list_->viewport()->setCursor(Qt::PointingHandCursor);
    // It takes the room that is left, so that the panel itself need not scroll.
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(2 * kAttemptRowHeight);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(list_, signal, this, [this](const QModelIndex& index) { watch(index.row()); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(columnOf({rowOf({wins_, rating_}), bot_, remarks_}, 2));
    column->addWidget(list_, 1);

    workspace.watchSettled(this, Aspect::Level | Aspect::File, [this](Document&) { follow(); });
    connect(&attempts, &TesterAttempts::changed, this, &TestersPage::follow);
    connect(&playtester, &Playtester::changed, this, &TestersPage::showBotRate);
}

void TestersPage::follow() {
    const Document* document = workspace_.current();
    if (document == nullptr) return;
    const QString& path = document->file().path();
    const QString home = resultsHomeOf(path);
    attempts_.follow(home);
    const AttemptBook& book = attempts_.in(home);
    const std::string version = book.empty() ? std::string() : fingerprint(document->level());
    const AttemptTotals totals = book.totalsAt(version);
    const int older = path.isEmpty() ? 0 : book.atOtherVersions(keptLevelHint(path), version);
    hasResults_ = totals.attempts + older > 0;

    wins_->setText(totals.attempts == 0
                       ? Tr::tr("No attempt at this version")
                       : Tr::tr("Testers won %1 of %2, %3")
                             .arg(numberText(totals.wins), numberText(totals.attempts), percentText(totals.winRate())));
    const std::optional<double> rating = totals.meanRating();
    rating_->setText(rating ? ratingText(*rating) : QString());
    rating_->setToolTip(
        counted(totals.ratings, Tr::tr("%1 rating, from 1 to 5"), Tr::tr("The mean of %1 ratings, from 1 to 5")));
    remarks_->setText(totalsRemarks(totals, older));
    remarks_->setHidden(remarks_->text().isEmpty());
    showBotRate();

    std::vector<AttemptBook::Entry> games;
    for (const AttemptBook::Entry* entry : book.at(version)) games.push_back(*entry);
    std::reverse(games.begin(), games.end());
    if (games != games_) {
        list_->clear();
        games_ = std::move(games);
        for (const AttemptBook::Entry& game : games_)
            list_->addItem(Tr::tr("%1: %2").arg(testerName(game), attemptOutcome(game.attempt.replay)));
    }
    emit followed();
}

void TestersPage::showBotRate() {
    const Figures* figures = playtester_.isFresh() ? playtester_.figures() : nullptr;
    if (figures == nullptr || !hasResults_ || !hasWinCondition(*figures->level)) return bot_->clear();
    bot_->setText((figures->predicts() ? Tr::tr("Predicted for players: %1") : Tr::tr("The bot wins %1"))
                      .arg(percentText(figures->counted().rate)));
}

void TestersPage::watch(int row) {
    const AttemptBook::Entry game = games_[row];
    emit watchAsked(Tr::tr("%1's game").arg(testerName(game)), game.attempt.replay);
}

}  // namespace mw
