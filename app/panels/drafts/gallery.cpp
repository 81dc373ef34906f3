#include "app/panels/drafts/gallery.h"

#include "app/panels/drafts/draft_card.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"

namespace mw {

Gallery::Gallery(QWidget& parent, Drafting& drafting, const Occasion& occasion)
    : QDialog(&parent),
      drafting_(drafting),
      isInPack_(occasion.pack.has_value()),
      form_(new BriefForm(drafting.source(), drafting.brief().value_or(occasion.brief), occasion.lockable)) {
    setObjectName("gallery");
    setWindowTitle(occasion.title);
    draft_->setObjectName("drafts.start");
    draft_->setIcon(themedIcon("dice"));
    connect(draft_, &QPushButton::clicked, this, &Gallery::draft);
    QLabel* about = mutedLabel(occasion.about);
    about->setWordWrap(true);
    QWidget* side = columnOf({about, form_, draft_}, 14);
    static_cast<QBoxLayout*>(side->layout())->setStretchFactor(form_, 1);
    side->setFixedWidth(kFormWidth);

    empty_->setText(Tr::tr("Say what you want on the left, and press Draft."));
    empty_->setAlignment(Qt::AlignCenter);
    auto* cards = new QWidget;
    grid_ = new QGridLayout(cards);
    grid_->setContentsMargins({});
    grid_->setSpacing(8);
    grid_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    QWidget* wall = columnOf({empty_, cards});
    static_cast<QBoxLayout*>(wall->layout())->setStretchFactor(empty_, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 14, 14);
    layout->setSpacing(12);
    layout->addWidget(rowOf({side, scrolling(wall)}, 18), 1);
    layout->addWidget(dividerLine());
    layout->addWidget(footer(occasion));
    connect(&drafting, &Drafting::changed, this, &Gallery::follow);
    resize(QSize(1'112, 700).boundedTo(parent.size()));
    follow();
}

QWidget* Gallery::footer(const Occasion& occasion) {
    bar_->setAccessibleName(Tr::tr("Progress"));
    bar_->setTextVisible(false);
    bar_->setFixedSize(kFormWidth - 80, 6);
    QPalette colors = bar_->palette();
    colors.setColor(QPalette::Highlight, currentTheme().accent);
    bar_->setPalette(colors);
    cancel_ = textButton("drafts.cancel", "close", Tr::tr("Stop"), [this] { drafting_.cancel(); });
    keepAll_->setObjectName("drafts.keepAll");
    keepAll_->setText(Tr::tr("Keep All"));
    connect(keepAll_, &QPushButton::clicked, this, [this] {
        for (std::size_t place = 0; place < drafting_.places().size(); ++place) drafting_.keep(place, true);
    });
    const auto [levels, place] = occasion.pack.value_or(std::pair(0, 0));
    after_ = new NumberField("drafts.after", Tr::tr("After level"), 0, levels);
    after_->setValue(place);
    after_->setFixedWidth(72);
    QWidget* where = rowOf({mutedLabel(after_->accessibleName()), after_}, 8);
    where->setContentsMargins(12, 0, 12, 0);
    where->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* close = new QPushButton(Tr::tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    add_->setObjectName("drafts.add");
    connect(add_, &QPushButton::clicked, this, &QDialog::accept);
    for (QPushButton* button : {draft_, keepAll_, close, add_}) button->setAutoDefault(false);
    QWidget* row = rowOf({bar_, cancel_, status_, keepAll_, where, close, add_}, 8);
    if (!isInPack_) where->hide();
    return row;
}

void Gallery::follow() {
    const std::size_t count = drafting_.places().size();
    for (std::size_t place = cards_.size(); place < count; ++place)
        cards_.push_back(draftCard(
            drafting_, place, [this, place] { drafting_.reroll(place, form_->brief()); },
            [this, place] {
                edited_ = place;
                accept();
            }));
    for (; cards_.size() > count; cards_.pop_back()) delete cards_.back();
    if (grid_->count() != std::ssize(cards_)) arrange();
    empty_->setVisible(count == 0);

    const int total = static_cast<int>(count);
    const int waiting = drafting_.countOf(DraftSlot::State::Waiting);
    const int missed = drafting_.countOf(DraftSlot::State::Missed);
    const int ready = drafting_.countOf(DraftSlot::State::Ready);
    const qint64 kept = std::ssize(drafting_.kept());
    bar_->setRange(0, std::max(1, total));
    bar_->setValue(total - waiting);
    bar_->setVisible(waiting > 0);
    cancel_->setVisible(waiting > 0);
    status_->setText(waiting > 0 ? Tr::tr("Drafting: %1 of %2").arg(total - waiting).arg(total)
                     : missed > 0
                         ? Tr::tr("%1 of %2 found no layout. Try more moves, elements or room.").arg(missed).arg(total)
                     : ready > 0 ? Tr::tr("Click those that you want to keep.")
                                 : QString());
    draft_->setText(' ' + (kept > 0    ? Tr::tr("Draft the Others Again")
                           : count > 0 ? Tr::tr("Draft Again")
                                       : Tr::tr("Draft")));
    keepAll_->setEnabled(ready > kept);
    add_->setEnabled(kept > 0);
    add_->setText(kept == 0   ? (isInPack_ ? Tr::tr("Add to the Pack") : Tr::tr("Open"))
                  : isInPack_ ? Tr::tr("Add %1 to the Pack").arg(kept)
                              : counted(kept, Tr::tr("Open %1 Level"), Tr::tr("Open %1 Levels")));
    // Enter in a field of the brief drafts, until there is something to lose by it.
    (kept > 0 ? add_ : draft_)->setDefault(true);
}

void Gallery::arrange() {
    constexpr int kAroundCards = kFormWidth + 58;
    if (cards_.empty()) return;
    const int columns = std::max(1, (width() - kAroundCards) / (cards_.front()->width() + grid_->spacing()));
    for (QWidget* card : cards_) grid_->removeWidget(card);
    for (int place = 0; place < std::ssize(cards_); ++place) {
        grid_->addWidget(cards_[place], place / columns, place % columns);
        cards_[place]->show();
    }
}

void Gallery::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

}  // namespace mw
