#include "app/panels/elements/library_dialog.h"

#include <QEvent>
#include <QPushButton>

#include "app/render/synonyms.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

constexpr int kCardsInRow = 8;
constexpr QSize kLibraryCard(92, 80);

bool answersSearch(const LibraryEntry& entry, const QString& search) {
    const QString text = QStringList{capitalized(entry.element.name), entry.family, entry.sentence,
                                     synonymsOf(entry.element.name).join(' ')}
                             .join(' ');
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    return std::all_of(words.begin(), words.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString sentenceWithCompany(const LibraryEntry& entry) {
    QStringList others;
    for (const Element& element : libraryElements(entry.element.name))
        if (element.name != entry.element.name) others << capitalized(element.name);
    const QString text = capitalized(entry.element.name) + ": " + entry.sentence;
    return others.isEmpty() ? text : text + ' ' + Tr::tr("Comes with: %1.").arg(others.join(", "));
}

}  // namespace

LibraryDialog::LibraryDialog(QWidget* parent, Mode mode, bool mayShare)
    : QDialog(parent),
      search_(textField("librarySearch", Tr::tr("Search the library"))),
      owner_(choiceField("libraryOwner", Tr::tr("Copy into"))),
      sentence_(plainLabel()) {
    setWindowTitle(Tr::tr("Element Library"));
    search_->setPlaceholderText(Tr::tr("Search by name, or by what it does"));
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, this, &LibraryDialog::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (bestFound_ != nullptr) choose(bestFound_);
    });
    sentence_->setObjectName("librarySentence");
    sentence_->setWordWrap(true);
    sentence_->setAlignment(Qt::AlignTop);
    sentence_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    owner_->addItems({Tr::tr("Copy into the pack"), Tr::tr("Copy into this level")});
    owner_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    QToolButton* own = textButton("libraryNew", "add", Tr::tr("New element…"), [this] { choose(nullptr); });
    auto* close = new QPushButton(Tr::tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(search_);
    layout->addWidget(scrolling(makeFamilies(mode)), 1);
    layout->addWidget(dividerLine());
    layout->addWidget(sentence_);
    layout->addWidget(rowOf({own, nullptr, owner_, close}, 8));
    owner_->setHidden(!mayShare);
    setMinimumWidth(kCardsInRow * kLibraryCard.width() + 48);
    resize(minimumWidth(), 680);
    filter();
    search_->setFocus();
}

QWidget* LibraryDialog::makeFamilies(Mode mode) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(10);
    for (const LibraryEntry& entry : elementLibrary()) {
        if (!entry.modes.has(mode)) continue;
        if (families_.empty() || std::string_view(entry.family) != families_.back().cards.front().entry->family) {
            auto* cards = new QWidget;
            auto* grid = new QGridLayout(cards);
            grid->setContentsMargins({});
            grid->setSpacing(0);
            grid->setColumnStretch(kCardsInRow, 1);
            families_.push_back({columnOf({headingLabel(entry.family), cards}, 4), grid, {}});
            column->addWidget(families_.back().section);
        }
        families_.back().cards.push_back(makeCard(entry, families_.back().grid->parentWidget()));
    }
    column->addStretch();
    return page;
}

LibraryDialog::Card LibraryDialog::makeCard(const LibraryEntry& entry, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setObjectName("library." + QString::fromStdString(entry.element.name));
    button->setText(capitalized(entry.element.name));
    button->setAccessibleDescription(entry.sentence);
    button->setIcon(artIcon("elements/" + QString::fromStdString(entry.element.picture)));
    button->setIconSize({48, 48});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setAutoRaise(true);
    button->setFixedSize(kLibraryCard);
    button->installEventFilter(this);
    connect(button, &QToolButton::clicked, this, [this, &entry] { choose(&entry); });
    return {&entry, button};
}

bool LibraryDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        for (const Family& family : families_)
            for (const Card& card : family.cards)
                if (card.button == watched) explain(card.entry);
    return QDialog::eventFilter(watched, event);
}

void LibraryDialog::filter() {
    const QString search = search_->text().trimmed();
    const auto isNamed = [&](const LibraryEntry* entry) {
        return capitalized(entry->element.name).startsWith(search, Qt::CaseInsensitive);
    };
    bestFound_ = nullptr;
    for (const Family& family : families_) {
        int shown = 0;
        for (const Card& card : family.cards) {
            const bool isFound = answersSearch(*card.entry, search);
            family.grid->removeWidget(card.button);
            card.button->setVisible(isFound);
            if (!isFound) continue;
            family.grid->addWidget(card.button, shown / kCardsInRow, shown % kCardsInRow);
            ++shown;
            const bool isBetter = bestFound_ == nullptr || (isNamed(card.entry) && !isNamed(bestFound_));
            if (!search.isEmpty() && isBetter) bestFound_ = card.entry;
        }
        family.section->setVisible(shown > 0);
    }
    explain(bestFound_);
}

void LibraryDialog::explain(const LibraryEntry* entry) {
    sentence_->setText(entry != nullptr ? sentenceWithCompany(*entry)
                       : search_->text().trimmed().isEmpty()
                           ? Tr::tr("Point at an element to read how it plays. Click it to paint with it.")
                           : Tr::tr("The library has nothing like that for this mode."));
}

void LibraryDialog::choose(const LibraryEntry* entry) {
    chosen_ = entry;
    accept();
}

}  // namespace mw
