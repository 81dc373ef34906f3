#include "app/panels/review/compare_bar.h"

#include <QListWidget>

#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

/// Unlike an ElidedLabel it keeps its size, since most of what it is given will not fit.
class ChangeWords : public ElidedLabel {
public:
    ChangeWords() : ElidedLabel("compare.words") {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawLabel(painter, rect(), text(), font(), currentTheme().muted);
    }
};

/// The settings come first, since the board does not show them.
QStringList changeLines(const LevelDifference& difference, qsizetype most) {
    QStringList lines;
    for (const SettingChange& change : difference.settings)
        if (lines.size() < most) lines << QString::fromStdString(sentenceOf(change));
    for (const CellChange& change : difference.cells)
        if (lines.size() < most) lines << QString::fromStdString(toText(change.cell) + ": " + sentenceOf(change));
    return lines;
}

/// Selects the cell of a line of changeLines, or shows its fighter.
void goToChange(Document& document, const LevelDifference& difference, std::size_t line) {
    if (line >= difference.settings.size()) {
        document.select({difference.cells[line - difference.settings.size()].cell});
        return;
    }
    const SettingChange& change = difference.settings[line];
    document.changeView([&](DocumentView& view) {
        view.wave = change.wave.value_or(view.wave);
        if (change.enemy || change.hero)
            view.fighter = Strike::Who{.isHero = !change.enemy, .index = change.enemy ? *change.enemy : *change.hero};
    });
}

void popUpChanges(QWidget& bar, Workspace& workspace, const LevelDifference& difference) {
    constexpr int kMostRows = 14;
    auto* list = new QListWidget;
    list->setObjectName("compare.changes");
    list->setAccessibleName(Tr::tr("Changes"));
    // A list that is a popup itself would swallow the Escape or the click that should close it.
    QWidget* popup = columnOf({list});
    popup->setParent(&bar, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAttribute(Qt::WA_NoMouseReplay);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->addItems(changeLines(difference, limits::kCells * 2));
    const auto go = [list, popup, &workspace, difference](const QListWidgetItem* item) {
        if (Document* document = workspace.current()) goToChange(*document, difference, list->row(item));
        popup->close();
    };
    QObject::connect(list, &QListWidget::itemClicked, list, go);
    QObject::connect(list, &QListWidget::itemActivated, list, go);
    popup->setFixedSize(std::min(bar.width() - 16, std::max(280, list->sizeHintForColumn(0) + 40)),
                        std::min(list->count(), kMostRows) * list->sizeHintForRow(0) + 8);
    popup->move(bar.mapToGlobal(QPoint(bar.width() - popup->width() - 8, bar.height() + 2)));
    popup->show();
    list->setFocus();
}

}  // namespace

CompareBar::CompareBar(Workspace& workspace, ChangeTracker& tracker)
    : ReviewStrip("compareBar", "compare", &Theme::accentText) {
    constexpr qsizetype kLinesInBar = 8;
    auto* summary = new ElidedLabel("compare.summary");
    auto* words = new ChangeWords;
    QLabel* rates = plainLabel();
    QFont strong = rates->font();
    strong.setWeight(QFont::DemiBold);
    rates->setFont(strong);
    rates->setObjectName("compare.rates");
    QWidget* winning = columnOf({rates, mutedLabel(Tr::tr("Win rate"))});
    winning->setContentsMargins(0, 0, 8, 0);
    QToolButton* list = iconButton("compare.list", "table", Tr::tr("List the Changes"), [this, &workspace, &tracker] {
        popUpChanges(*this, workspace, *tracker.difference());
    });
    QToolButton* peek = iconButton("compare.peek", "eye", Tr::tr("Hold to See the Other Version"), [] {});
    connect(peek, &QToolButton::pressed, this, [&tracker] { tracker.setPeeking(true); });
    connect(peek, &QToolButton::released, this, [&tracker] { tracker.setPeeking(false); });
    QToolButton* stop = iconButton("compare.close", "close", Tr::tr("Stop Comparing"),
                                   [&workspace] { workspace.current()->file().compareWith({}); });
    fill(columnOf({summary, words}), rowOf({winning, list, peek, stop}));
    connect(&tracker, &ChangeTracker::changed, this, [=, this, &workspace, &tracker] {
        const LevelDifference* difference = tracker.difference();
        const Document* document = workspace.current();
        setVisible(difference != nullptr);
        if (difference == nullptr || document == nullptr || !document->file().baseline()) return;
        const QString& name = document->file().baseline()->name;
        summary->setText(difference->empty()
                             ? Tr::tr("The same as %1").arg(name)
                             : Tr::tr("Against %1: %2").arg(name, QString::fromStdString(summaryOf(*difference))));
        words->setText(difference->empty() ? Tr::tr("Edits are marked as you make them.")
                                           : changeLines(*difference, kLinesInBar).join("  ·  "));
        rates->setText(tracker.winRates());
        winning->setHidden(rates->text().isEmpty());
        list->setEnabled(!difference->empty());
    });
}

}  // namespace mw
