#include "app/pack/commands/player_data_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QScopedValueRollback>

#include "app/io/player_files.h"
#include "app/io/results_files.h"
#include "app/pack/panels/pack_questions.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

constexpr int kPlayerDataWidth = 680;

QString columnLabel(PlayerColumn column) {
    return QStringList{Tr::tr("Level"),    Tr::tr("Attempts"), Tr::tr("Wins"),   Tr::tr("Losses"),
                       Tr::tr("Win rate"), Tr::tr("Event"),    Tr::tr("Result"), Tr::tr("Count")}
        .value(static_cast<int>(column));
}

QString columnHelp(PlayerColumn column) {
    switch (column) {
    case PlayerColumn::Level: return Tr::tr("A level's name, file, id or place in the pack");
    case PlayerColumn::Event: return Tr::tr("Start, complete or fail, in any usual spelling");
    case PlayerColumn::Result: return Tr::tr("Whether the attempt was won, if the event does not say");
    case PlayerColumn::Count: return Tr::tr("How often it happened, if a row stands for many events");
    case PlayerColumn::WinRate: return Tr::tr("With the attempts, in place of the wins");
    default: return Tr::tr("Any two of attempts, wins and losses are enough");
    }
}

QLabel* calibrationLabel(const Calibration* calibration) {
    QLabel* label = plainLabel(
        calibration != nullptr
            ? calibrationText(*calibration, std::ssize(calibration->levels))
            : Tr::tr("Fit the player bot to your own players, so that win rates, targets and tuning are theirs. It "
                     "takes a table from your analytics tool: totals for each level, rows for each player and day, "
                     "or a row for each start, complete and fail."));
    label->setWordWrap(true);
    return label;
}

}  // namespace

QString sentenceOf(const std::string& remark) {
    const QString text = QString::fromStdString(remark);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

QString calibrationText(const Calibration& calibration, qint64 levels) {
    QString bot = tenthsText(calibration.bot.skill);
    if (calibration.bot.pace != 1) bot = Tr::tr("%1, taking %L2 times as long").arg(bot).arg(calibration.bot.pace);
    return Tr::tr(
               "Calibrated on %1, with the player bot at skill %2. On levels that it had not seen, the fit is off "
               "by %3 points on average.")
        .arg(levelCount(levels), bot, tenthsText(100 * calibration.error));
}

PlayerDataDialog::PlayerDataDialog(QWidget& parent, const OpenPack& pack, const AttemptBook& attempts)
    : QDialog(&parent),
      levels_(pack.levels()),
      folder_(pack.folder()),
      kind_(choiceField("players.kind", Tr::tr("A row holds"))),
      first_(new NumberField("players.first", Tr::tr("First number"), 0, limits::kCount)) {
    setWindowTitle(Tr::tr("Player Data"));
    for (const PackLevel& entry : levels_)
        names_.push_back(levelNamesOf(entry.path, entry.saved ? &entry.saved->settings() : nullptr));
    auto* choose = new QPushButton(Tr::tr("Choose a Table…"));
    choose->setObjectName("players.choose");
    choose->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(choose, &QPushButton::clicked, this, &PlayerDataDialog::chooseTable);
    file_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    summary_->setObjectName("players.summary");
    QFont strong = summary_->font();
    strong.setWeight(QFont::DemiBold);
    summary_->setFont(strong);
    remarks_->setObjectName("players.remarks");
    remarks_->setAccessibleName(Tr::tr("Remarks"));
    remarks_->document()->setDocumentMargin(8);
    remarks_->setMinimumHeight(230);
    reading_ = rowOf({mappingForm(), columnOf({summary_, remarks_}, 8)}, 18);
    reading_->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    fit_ = buttons->addButton(Tr::tr("Calibrate"), QDialogButtonBox::AcceptRole);
    fit_->setObjectName("players.fit");
    fit_->setEnabled(false);
    choose->setDefault(true);
    if (pack.calibration() != nullptr) {
        QPushButton* remove = buttons->addButton(Tr::tr("Remove the Calibration"), QDialogButtonBox::ResetRole);
        remove->setObjectName("players.remove");
        connect(remove, &QPushButton::clicked, this, [this] { done(kRemove); });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel* state = calibrationLabel(pack.calibration());
    state->setFixedWidth(kPlayerDataWidth);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(16);
    for (QWidget* row :
         std::initializer_list<QWidget*>{state, rowOf({choose, testersButton(attempts), file_}, 10), reading_, buttons})
        layout->addWidget(row);
    layout->setSizeConstraint(QLayout::SetFixedSize);
}

QWidget* PlayerDataDialog::mappingForm() {
    auto* box = new QWidget;
    box->setFixedWidth(270);
    form_ = new QFormLayout(box);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(8);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const auto add = [this](QWidget* field) { form_->addRow(mutedLabel(field->accessibleName()), field); };
    kind_->addItems({Tr::tr("Totals"), Tr::tr("An event")});
    add(kind_);
    connect(kind_, &QComboBox::currentIndexChanged, this, &PlayerDataDialog::tally);
    for (std::size_t index = 0; index < kPlayerColumns; ++index) {
        const auto column = static_cast<PlayerColumn>(index);
        add(columns_[index] = choiceField(QStringLiteral("players.") + nameOf(column).data(), columnLabel(column)));
        columns_[index]->setToolTip(columnHelp(column));
        connect(columns_[index], &QComboBox::currentIndexChanged, this, &PlayerDataDialog::tally);
    }
    first_->setValue(TableMapping().firstNumber);
    first_->setToolTip(Tr::tr("What the table calls the pack's first level, if it numbers them"));
    add(first_);
    connect(first_, &QDoubleSpinBox::valueChanged, this, &PlayerDataDialog::tally);
    return box;
}

QWidget* PlayerDataDialog::testersButton(const AttemptBook& attempts) {
    std::vector<std::string> fingerprints;
    fingerprints.reserve(levels_.size());
    for (const PackLevel& entry : levels_)
        fingerprints.push_back(entry.unsaved && entry.saved ? fingerprint(entry.saved->whole()) : entry.fingerprint);
    PlayerResults results = tallyAttempts(attempts, fingerprints);
    auto* button = new QPushButton(Tr::tr("Use the Testers' Results"));
    button->setObjectName("players.testers");
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (results.levels.empty()) button->hide();
    const auto scarce = std::erase_if(
        results.levels, [](const PlayerResults::Totals& it) { return it.attempts < Calibrator::kLeastAttempts; });
    if (scarce > 0)
        results.notes.push_back(Tr::tr("left out, with fewer than %1 attempts: %2")
                                    .arg(Calibrator::kLeastAttempts)
                                    .arg(levelCount(static_cast<qint64>(scarce)))
                                    .toStdString());
    connect(button, &QPushButton::clicked, this, [this, results] {
        job_.cancel();
        table_.reset();
        file_->clear();
        form_->parentWidget()->hide();
        reading_->show();
        showResults(results);
    });
    return button;
}

void PlayerDataDialog::chooseTable() {
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Player Data"), folder_,
                                                      Tr::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) return;
    table_.reset();
    file_->setText(Tr::tr("Reading…"));
    showWaiting();
    job_.start([this, path, names = names_](const Job::Run& run) {
        Result<PlayerTable> read = loadPlayerTable(path);
        const TableMapping guess = read ? guessMapping(*read, names) : TableMapping();
        using Shared = Result<std::shared_ptr<const PlayerTable>>;
        const Shared table = read ? Shared(std::make_shared<const PlayerTable>(std::move(*read))) : read.error();
        run.post([this, path, table, guess] { showTable(path, table, guess); });
    });
}

void PlayerDataDialog::showTable(const QString& path, const Result<std::shared_ptr<const PlayerTable>>& table,
                                 const TableMapping& guess) {
    file_->setText(QFileInfo(path).fileName());
    form_->parentWidget()->setVisible(static_cast<bool>(table));
    reading_->show();
    if (!table) return showResults(Error{causeOf(table.error(), path).toStdString()});
    table_ = *table;
    {
        const QScopedValueRollback guard(filling_, true);
        kind_->setCurrentIndex(guess.holdsEvents() ? 1 : 0);
        for (std::size_t index = 0; index < kPlayerColumns; ++index) {
            columns_[index]->clear();
            columns_[index]->addItem(Tr::tr("None"));
            for (const std::string& header : table_->headers)
                columns_[index]->addItem(QString::fromStdString(header).simplified().left(60));
            columns_[index]->setCurrentIndex(guess.columns[index] + 1);
        }
    }
    tally();
}

TableMapping PlayerDataDialog::mapping() const {
    TableMapping chosen{.firstNumber = static_cast<int>(first_->value())};
    for (std::size_t index = 0; index < kPlayerColumns; ++index)
        if (!columns_[index]->isHidden()) chosen.columns[index] = columns_[index]->currentIndex() - 1;
    return chosen;
}

void PlayerDataDialog::tally() {
    if (filling_ || !table_) return;
    for (std::size_t index = 1; index < kPlayerColumns; ++index)
        form_->setRowVisible(columns_[index],
                             isOfEvents(static_cast<PlayerColumn>(index)) == (kind_->currentIndex() == 1));
    showWaiting();
    job_.start([this, table = table_, chosen = mapping(), names = names_](const Job::Run& run) {
        run.post([this, results = tallyPlayers(*table, chosen, names)] { showResults(results); });
    });
}

void PlayerDataDialog::showWaiting() {
    fit_->setEnabled(false);
    summary_->setText(Tr::tr("Reading…"));
}

void PlayerDataDialog::showResults(const Result<PlayerResults>& results) {
    constexpr std::size_t kMostListed = 200;
    results_ = results ? *results : PlayerResults();
    const qint64 matched = std::ssize(results_.levels);
    summary_->setText(results ? Tr::tr("Data for %1 of %2").arg(numberText(matched), levelCount(std::ssize(levels_)))
                              : Tr::tr("The table cannot be used as it is"));
    Account account;
    if (!results)
        account.fail({}, sentenceOf(results.error().message));
    else if (matched < Calibrator::kLeastLevels)
        account.fail({}, Tr::tr("Too few levels: a fit needs the data of at least %1.").arg(Calibrator::kLeastLevels));
    for (const std::string& note : results_.notes) account.note({}, sentenceOf(note));
    QStringList unmatched;
    for (std::size_t index = 0; index < std::min(results_.unmatched.size(), kMostListed); ++index)
        unmatched << QString::fromStdString(results_.unmatched[index].text()).toHtmlEscaped();
    if (results_.unmatched.size() > kMostListed)
        unmatched << Tr::tr("and %1 more").arg(results_.unmatched.size() - kMostListed);
    remarks_->setHtml(
        account.html() +
        (unmatched.isEmpty()
             ? QString()
             : QStringLiteral("<p style='margin-top:0'><b style='color:%1'>%2</b><br>%3</p>")
                   .arg(currentTheme().warning.name(), Tr::tr("Rows that match no level"), unmatched.join("<br>"))));
    fit_->setEnabled(matched >= Calibrator::kLeastLevels);
    if (!fit_->isEnabled()) return;
    // Enter goes to a button that has the focus, whichever is the default.
    if (qobject_cast<QPushButton*>(focusWidget()) != nullptr) fit_->setFocus();
    fit_->setDefault(true);
}

std::vector<PlayedLevel> PlayerDataDialog::playedLevels() const {
    std::vector<PlayedLevel> played;
    for (const PlayerResults::Totals& totals : results_.levels)
        if (const auto& saved = levels_[totals.place].saved)
            played.push_back({names_[totals.place].file, saved->whole(), totals.attempts, totals.wins});
    return played;
}

}  // namespace mw
