#include "app/pack/setup/setup_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>

#include "app/io/files.h"
#include "app/pack/panels/pack_questions.h"
#include "app/pack/setup/meanings.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/window/saving.h"
#include "core/formats/guess/first_meanings.h"
#include "core/formats/profile/game_file.h"

namespace mw {
namespace {

bool addsToMeaning() {
    return QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
}

}  // namespace

SetupDialog::SetupDialog(QWidget& parent, const QStringList& picked)
    : QDialog(&parent),
      form_(new GuessForm([this] {
          isChanged_ = true;
          listCodes();
      })),
      codes_(new CodeList(
          [this](const QString& text) {
              search_->setFocus();
              search_->setText(text);
          },
          [this] { forget(); })),
      search_(textField("setup.search", Tr::tr("Find in the palette"))),
      palette_(new MeaningPalette([this] { assign(); })) {
    setWindowTitle(Tr::tr("Set Up a Game's Files"));
    welcome_->setObjectName("setup.welcome");
    welcome_->setAlignment(Qt::AlignCenter);
    welcome_->setWordWrap(true);
    welcome_->setText(
        Tr::tr("Choose the folder of your game's levels, or a few of its files: JSON, text, XML or Tiled maps.\n"
               "They stay as they are until you save a level."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    done_ = buttons->button(QDialogButtonBox::Ok);
    done_->setObjectName("setup.done");
    done_->setText(Tr::tr("Done"));
    done_->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &SetupDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SetupDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(sourceRow());
    layout->addWidget(pages_, 1);
    pages_->addWidget(welcome_);
    pages_->addWidget(workPage());
    QWidget* outcome = columnOf({verdict_, unknown_}, 2);
    outcome->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    layout->addWidget(rowOf({outcome, buttons}, 12));
    resize(1'240, 720);

    checkDue_.setSingleShot(true);
    checkDue_.setInterval(300);
    connect(&checkDue_, &QTimer::timeout, this, &SetupDialog::check);
    if (!picked.isEmpty()) study(picked);
}

QWidget* SetupDialog::sourceRow() {
    const auto button = [this](const QString& id, const QString& text,
                               const std::function<QStringList(QString)>& pick) {
        auto* made = new QPushButton(text);
        made->setObjectName(id);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, [this, pick] {
            const QStringList picked = pick(game_ ? game_->path : startingFolder(nullptr));
            if (!picked.value(0).isEmpty() && mayDropChoices()) study(picked);
        });
        return made;
    };
    source_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return rowOf(
        {button("setup.folder", Tr::tr("Choose &Folder…"),
                [this](const QString& start) {
                    return QStringList{QFileDialog::getExistingDirectory(this, Tr::tr("The Game's Levels"), start)};
                }),
         button("setup.files", Tr::tr("Choose F&iles…"),
                [this](const QString& start) {
                    return QFileDialog::getOpenFileNames(this, Tr::tr("Some of the Game's Levels"), start);
                }),
         source_},
        8);
}

QWidget* SetupDialog::workPage() {
    search_->setPlaceholderText(search_->accessibleName());
    search_->setFixedWidth(MeaningPalette::kWidth);
    connect(search_, &QLineEdit::textChanged, palette_, &MeaningPalette::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (!palette_->word()) return;
        assign();
        search_->clear();
        codes_->setFocus();
        if (!addsToMeaning()) codes_->chooseNext();
    });
    codes_->pairWith(*palette_, [this] { assign(); });
    palette_->pairWith(*codes_, [this] { assign(); });
    connect(codes_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const std::vector<CountedCode> chosen = codes_->chosen(); chosen.size() == 1)
            example_->turnTo(chosen[0].level);
    });
    faults_->setObjectName("setup.faults");
    faults_->setAccessibleName(Tr::tr("Files that do not come back the same"));
    faults_->document()->setDocumentMargin(8);
    faults_->setFixedHeight(120);
    faults_->hide();
    QLabel* help =
        mutedLabel(Tr::tr("Drag a code onto what it means, or choose it and click. Shift adds to its meaning."));
    help->setWordWrap(true);
    help->setFixedWidth(codes_->maximumWidth());
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins({});
    columns->setSpacing(14);
    columns->addWidget(form_);
    columns->addWidget(columnOf({example_, faults_}, 8), 1);
    columns->addWidget(columnOf({codes_, help}, 6));
    columns->addWidget(columnOf({search_, palette_}, 6));
    return page;
}

bool SetupDialog::mayDropChoices() {
    return !isChanged_ || ask(this, Tr::tr("Discard your choices?"), Tr::tr("The profile has not been written."),
                              {Tr::tr("Discard"), Tr::tr("Keep Working")}) == 0;
}

void SetupDialog::study(const QStringList& picked) {
    isChanged_ = false;
    checkDue_.stop();
    checking_.cancel();
    done_->setEnabled(false);
    for (QLabel* label : {source_, verdict_, unknown_}) label->clear();
    welcome_->setText(Tr::tr("Looking at the files…"));
    pages_->setCurrentWidget(welcome_);
    studying_.start([this, picked](const Job::Run& run) {
        const auto studied = std::make_shared<Result<StudiedFolder>>(studyGameFolder(picked));
        run.post([this, studied] { showGame(std::move(*studied)); });
    });
}

void SetupDialog::showGame(Result<StudiedFolder> studied) {
    if (!studied)
        return welcome_->setText(
            Tr::tr("These files cannot be set up: %1.").arg(QString::fromStdString(studied.error().message)));
    game_ = std::move(*studied);
    areMeaningsGuessed_ = game_->remark.isEmpty();
    source_->setText(QDir::toNativeSeparators(game_->path) +
                     (game_->remark.isEmpty() ? QString() : QStringLiteral(" · ") + game_->remark));
    pages_->setCurrentIndex(1);
    done_->setEnabled(true);
    example_->showFolder(*game_);
    form_->edit(game_->guesses);
    listCodes();
    codes_->setFocus();
    codes_->chooseNext();
}

void SetupDialog::listCodes() {
    Profile& profile = game_->guesses.profile;
    const std::vector<CountedCode> codes = countCodes(game_->guesses.examples, profile);
    if (areMeaningsGuessed_) forgetMeanings(profile);
    if (areMeaningsGuessed_ || isChanged_) guessMeanings(profile, codes, libraryOfElements());
    codes_->showCodes(codes, profile);
    level_ = levelForMeanings(profile);
    search_->clear();
    palette_->showFor(level_);
    showProfile();
}

void SetupDialog::assign() {
    const std::optional<std::string> word = palette_->word();
    if (!word) return;
    for (const CountedCode& code : codes_->chosen())
        giveMeaning(game_->guesses.profile, code, codes_->twinsOf(code), *word, addsToMeaning(), *level_);
    showOwnMeanings();
}

void SetupDialog::forget() {
    for (const CountedCode& code : codes_->chosen())
        setMeaning(game_->guesses.profile, code.table, code.code, std::nullopt);
    showOwnMeanings();
}

void SetupDialog::showOwnMeanings() {
    isChanged_ = true;
    areMeaningsGuessed_ = false;
    showProfile();
}

void SetupDialog::showProfile() {
    const Profile profile = playableProfile(game_->guesses.profile);
    example_->showThrough(profile);
    codes_->showMeanings(profile, level_);
    verdict_->setText(Tr::tr("Reading and rewriting the files in memory…"));
    checking_.cancel();
    checkDue_.start();
}

void SetupDialog::check() {
    checking_.start(
        [this, files = game_->files, profile = playableProfile(game_->guesses.profile)](const Job::Run& run) {
            const auto goesOn = [&](int done) {
                if (done % 10 == 9)
                    run.post([this, done] {
                        verdict_->setText(Tr::tr("Reading and rewriting the files in memory… %1 of %2")
                                              .arg(done + 1)
                                              .arg(game_->files.size()));
                    });
                return !run.stale();
            };
            run.post([this, checked = checkGameFolder(files, profile, goesOn)] { showCheck(checked); });
        });
}

void SetupDialog::showCheck(const FolderCheck& checked) {
    const Profile profile = playableProfile(game_->guesses.profile);
    QString verdict = Tr::tr("Files that come back the same: %1 of %2").arg(checked.same).arg(game_->files.size());
    if (profile.levels) verdict += Tr::tr(", with %1").arg(levelCount(checked.levels));
    verdict_->setText(verdict);
    codes_->mergeCodes(checked.codes, profile);
    const int unknown = codes_->showMeanings(profile, level_);
    unknown_->setText(unknown == 0 ? Tr::tr("Every code has a meaning.")
                                   : Tr::tr("Codes without a meaning: %1. They are kept as they are.").arg(unknown));
    Account account;
    for (const auto& [file, fault] : checked.faults) account.fail(file, fault);
    faults_->setHtml(account.html());
    faults_->setVisible(!account.isEmpty());
}

void SetupDialog::accept() {
    if (!done_->isEnabled()) return;
    if (!game_->loss.isEmpty() &&
        ask(this, Tr::tr("Replace the folder's profile?"), game_->loss, {Tr::tr("Replace"), Tr::tr("Cancel")}) != 0)
        return;
    Profile profile = playableProfile(game_->guesses.profile);
    // In a profile that was there before, the order may be deliberate.
    if (game_->remark.isEmpty()) putCommonestFirst(profile, countCodes(game_->guesses.examples, profile));
    if (profile.blank.empty() || !readGameLevel(profile.blank, profile))
        profile.blank = blankFrom(*game_->examples, profile);
    const std::string text = writeProfile(profile);
    if (const auto error = writeIfReadable(profileFilePath(game_->path), text, readProfile(text), MayReplace::PackFile))
        return showError(this, Tr::tr("The profile was not written."), *error);
    QDialog::accept();
}

void SetupDialog::reject() {
    if (mayDropChoices()) QDialog::reject();
}

void SetupDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !search_->text().isEmpty()) {
        search_->clear();
        codes_->setFocus();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

}  // namespace mw
