#include "app/panels/seeds/seeds_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QProgressBar>
#include <QPushButton>

#include "app/panels/difficulty/phrases.h"
#include "app/panels/seeds/seed_board.h"
#include "app/panels/seeds/seed_chart.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/form_list.h"

namespace mw {
namespace {

QString spreadText(const std::vector<SeedRate>& ranking, BotKind bot) {
    if (ranking.empty()) return {};
    const std::int64_t runs = ranking.front().runs;
    const Interval widest = intervalOf(runs / 2, runs);
    return Tr::tr("%1: from %2 to %3 won. A seed's rate is good to about %4 points.")
        .arg(ranking.front().predicted ? Tr::tr("Players, as predicted") : botName(bot),
             percentText(ranking.front().counted()), percentText(ranking.back().counted()))
        .arg(std::max(1, qRound(50 * (widest.high - widest.low))));
}

QString poolText(const SeedSurvey& survey) {
    if (survey.ranking().empty()) return {};
    if (survey.kept().empty()) return Tr::tr("No seed is in this band.");
    const QString kept = Tr::tr("%1 of %2.")
                             .arg(numberText(std::ssize(survey.kept())),
                                  counted(std::ssize(survey.ranking()), Tr::tr("%1 seed"), Tr::tr("%1 seeds")));
    if (survey.isMeasuring()) return kept;
    const std::optional<Report>& fresh = survey.confirmation();
    if (!fresh) return Tr::tr("%1 Playing them afresh…").arg(kept);
    const CountedRate rate = survey.countedRateOf(*fresh);
    return Tr::tr("%1 In %2 fresh games this pool is won %3 (%4 to %5).")
        .arg(kept, numberText(fresh->runs), percentText(rate.rate), percentText(rate.interval.low),
             percentText(rate.interval.high));
}

NumberField* seedsField(const QString& id, const QString& name, int least, int most, int value) {
    auto* field = new NumberField("seeds." + id, name, least, most);
    field->setValue(value);
    field->setKeyboardTracking(false);
    field->setFixedWidth(80);
    return field;
}

class SeedsDialog : public QDialog {
public:
    SeedsDialog(QWidget* parent, const Document& document, const PlaytestOptions& games)
        : QDialog(parent), survey_(document.sharedLevel(), games) {
        setWindowTitle(Tr::tr("Rank Seeds"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* keep = buttons->addButton(Tr::tr("Keep as the Pool"), QDialogButtonBox::AcceptRole);
        keep->setObjectName("seeds.keep");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        follow([this, keep] { keep->setEnabled(!survey_.isMeasuring() && !survey_.kept().empty()); });

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(20, 18, 20, 16);
        layout->setSpacing(14);
        layout->addWidget(measuringRow(document.level(), games.bot));
        addRanking(*layout, document, games.bot);
        layout->addWidget(bandRow());
        layout->addWidget(buttons);
        resize(860, 500);
        measure();
    }

    std::vector<std::uint64_t> kept() const { return survey_.kept(); }

protected:
    /// Enter in a field applies its number, and keeps nothing unseen.
    void keyPressEvent(QKeyEvent* event) override {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!isEnter || qobject_cast<QAbstractSpinBox*>(focusWidget()) == nullptr) QDialog::keyPressEvent(event);
    }

private:
    void follow(const std::function<void()>& refresh) { connect(&survey_, &SeedSurvey::changed, this, refresh); }
    void measure() { survey_.measure(qRound(count_->value()), qRound(runs_->value())); }

    QWidget* measuringRow(const Level& level, BotKind bot) {
        constexpr int kUsualSeeds = 100;
        count_ = seedsField("count", Tr::tr("Seeds"), 1, limits::kPoolSeeds,
                            std::max(kUsualSeeds, static_cast<int>(level.seeds.size())));
        count_->setToolTip(Tr::tr("The pool's own seeds come first."));
        runs_ = seedsField("runs", Tr::tr("Games each"), 10, 10'000, bot == BotKind::Expert ? 20 : 100);
        for (NumberField* field : {count_, runs_})
            connect(field, &NumberField::valueChanged, this, [this] { measure(); });
        auto* progress = new QProgressBar;
        progress->setObjectName("seeds.progress");
        progress->setAccessibleName(Tr::tr("Seeds measured"));
        progress->setTextVisible(false);
        progress->setFixedSize(200, 6);
        QToolButton* stop = textButton("seeds.stop", "stop", Tr::tr("Stop"), [this] { survey_.stop(); });
        QToolButton* resume = textButton("seeds.resume", "play", Tr::tr("Measure the rest"), [this] { measure(); });
        follow([this, progress, stop, resume] {
            progress->setMaximum(qRound(count_->value()));
            progress->setValue(static_cast<int>(survey_.ranking().size()));
            progress->setVisible(survey_.isMeasuring());
            stop->setVisible(survey_.isMeasuring());
            resume->setVisible(!survey_.isMeasuring() && progress->value() < progress->maximum());
        });
        QWidget* row = rowOf({mutedLabel(count_->accessibleName()), count_, mutedLabel(runs_->accessibleName()), runs_,
                              nullptr, progress, stop, resume},
                             10);
        row->setFixedHeight(row->sizeHint().height());
        return row;
    }

    void addRanking(QVBoxLayout& layout, const Document& document, BotKind bot) {
        auto* chart = new SeedChart(survey_);
        auto* board = new SeedBoard(document);
        auto* spread = new ElidedLabel("seeds.spread", QPalette::PlaceholderText);
        auto* caption = new ElidedLabel("seeds.picked");
        caption->setAlignment(Qt::AlignHCenter);
        const auto refresh = [this, bot, chart, board, spread, caption] {
            spread->setText(spreadText(survey_.ranking(), bot));
            const SeedRate* rate = chart->picked();
            if (rate == nullptr) return;
            board->display(rate->seed);
            caption->setText(Tr::tr("Seed %1 is won %2").arg(rate->seed).arg(percentText(rate->counted())));
            chart->setAccessibleDescription(caption->text());
        };
        follow(refresh);
        connect(chart, &SeedChart::pickChanged, this, refresh);
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(20);
        grid->addWidget(chart, 0, 0);
        grid->addWidget(board, 0, 1);
        grid->addWidget(spread, 1, 0);
        grid->addWidget(caption, 1, 1);
        grid->setRowStretch(0, 1);
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 1);
        layout.addLayout(grid, 1);
    }

    QWidget* bandRow() {
        NumberField* low = seedsField("low", Tr::tr("Lowest win rate"), 0, 100, 0);
        NumberField* high = seedsField("high", Tr::tr("Highest win rate"), 0, 100, 100);
        for (NumberField* field : {low, high}) field->setSuffix(Tr::tr("%"));
        connect(low, &NumberField::valueChanged, this, [this](double percent) {
            survey_.chooseBand({percent / 100, std::max(percent / 100, survey_.band().high)});
        });
        connect(high, &NumberField::valueChanged, this, [this](double percent) {
            survey_.chooseBand({std::min(percent / 100, survey_.band().low), percent / 100});
        });
        auto* pool = new ElidedLabel("seeds.pool");
        pool->setToolTip(
            Tr::tr("<p>Some seeds are in the band by luck, so the pool is played again. Trust this figure "
                   "over the bars.</p>"));
        follow([this, low, high, pool] {
            const auto display = [](NumberField* field, double rate) {
                const QSignalBlocker quiet(field);
                // Setting a value anew would wipe what is being typed.
                if (qRound(field->value()) != qRound(100 * rate)) field->setValue(100 * rate);
            };
            display(low, survey_.band().low);
            display(high, survey_.band().high);
            pool->setText(poolText(survey_));
        });
        return rowOf({mutedLabel(Tr::tr("Keep from")), low, mutedLabel(Tr::tr("to")), high, pool}, 10);
    }

    SeedSurvey survey_;
    NumberField* count_ = nullptr;
    NumberField* runs_ = nullptr;
};

}  // namespace

void chooseSeeds(QWidget* parent, Document& document, const PlaytestOptions& games) {
    SeedsDialog dialog(parent, document, games);
    if (dialog.exec() == QDialog::Accepted)
        document.edit(Tr::tr("Keep seeds"), withPool(document.level(), dialog.kept()));
}

}  // namespace mw
