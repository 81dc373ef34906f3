#include "app/pack/panels/level_list.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "app/pack/panels/pack_controls.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

constexpr int kAroundThumbnail = 6;
constexpr int kSmallThumbnail = 20;
constexpr int kListRowHeight = Thumbnails::kSide + kAroundThumbnail;
/// With room for fewer large rows, each level gets a single line.
constexpr int kFewestLargeRows = 6;

class LevelRowPainter : public QStyledItemDelegate {
public:
    LevelRowPainter(PackDesk& desk, LevelsModel& model) : QStyledItemDelegate(&model), desk_(desk), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, option.decorationSize.height() + kAroundThumbnail};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PackLevel* entry = model_.levelAt(index.row());
        if (entry == nullptr) return;
        const Theme& theme = currentTheme();
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const QRect row = option.rect.adjusted(6, 1, -4, -1);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            drawCard(*painter, inset(row, 0.5), 6,
                     option.state.testFlag(QStyle::State_Selected) ? theme.accentSoft : faded(theme.hover, 0.6),
                     option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accentText) : QPen(Qt::NoPen));
        drawThumbnail(*painter, {row.topLeft() + QPoint(2, 2), option.decorationSize}, *entry, desk_.thumbnails);

        const bool oneLine = option.decorationSize.height() == kSmallThumbnail;
        QRect top = row.adjusted(option.decorationSize.width() + 10, 5, -6, -5);
        if (!oneLine) top.setHeight(top.height() / 2);
        QRect bottom = top.translated(0, top.height());
        const Thumbnail* thumbnail = desk_.thumbnails.of(*entry, painter->device()->devicePixelRatioF());
        if (thumbnail != nullptr && thumbnail->errors > 0) {
            themedIcon("error", &Theme::bad).paint(painter, {top.right() - 13, top.center().y() - 6, 14, 14});
            top.setRight(top.right() - 16);
        }
        const auto text = [&](int column) { return index.siblingAtColumn(column).data().toString(); };
        const QFont small = sizedFont(11);
        if (const std::optional<WinRate> measured = entry->level ? desk_.measured(*entry) : std::nullopt) {
            QRect& line = oneLine ? top : bottom;
            const QString rate = text(LevelsModel::Measured);
            drawLabel(*painter, line, rate, small, verdictColor(*measured, entry->level->settings().targetWinRate),
                      Qt::AlignRight);
            line.setRight(line.right() - QFontMetrics(small).horizontalAdvance(rate) - 4);
        }
        if (const std::optional<RealRate> real = desk_.realRate(*entry); real && real->surprises) {
            const QString word = Tr::tr("Surprise");
            drawLabel(*painter, top, word, small, theme.bad, Qt::AlignRight);
            top.setRight(top.right() - QFontMetrics(small).horizontalAdvance(word) - 4);
        }
        const QString number = text(LevelsModel::Number) + "  ";
        drawLabel(*painter, top, number.trimmed(), option.font, theme.muted);
        top.setLeft(top.left() + option.fontMetrics.horizontalAdvance(number));
        drawFittedLabel(*painter, top, text(LevelsModel::Name), option.font,
                        entry->fault.isEmpty() ? theme.text : theme.bad);

        if (oneLine) return;
        if (!entry->fault.isEmpty()) {
            drawLabel(*painter, bottom, entry->fault, small, theme.bad);
            return;
        }
        const int moves = entry->level->settings().moves;
        drawLabel(*painter, bottom,
                  text(LevelsModel::Kind) + " · " +
                      (moves > 0 ? counted(moves, Tr::tr("%1 move"), Tr::tr("%1 moves")) : text(LevelsModel::Size)),
                  small, theme.muted);
    }

private:
    PackDesk& desk_;
    LevelsModel& model_;
};

}  // namespace

LevelList::LevelList(PackDesk& desk) : desk_(desk), model_(new LevelsModel(desk, *this)) {
    setObjectName("levels");
    setAccessibleName(Tr::tr("Levels"));
    setModelColumn(LevelsModel::Name);
    setItemDelegate(new LevelRowPainter(desk, *model_));
    setUniformItemSizes(true);
    setIconSize({kSmallThumbnail, kSmallThumbnail});
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(kListRowHeight);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    edgeScroll_.setInterval(20);
    connect(&edgeScroll_, &QTimer::timeout, this, [this] {
        // The further past the edge, the faster.
        constexpr int kEdge = 20;
        const int y = dragged_->y();
        const int past = y - std::clamp(y, kEdge, std::max(kEdge, viewport()->height() - kEdge));
        verticalScrollBar()->setValue(verticalScrollBar()->value() + past / 2);
        viewport()->update();
    });
}

void LevelList::resizeEvent(QResizeEvent* event) {
    // The list is scrolled to the open level before it has its size, and with that its rows' height.
    const bool wasInSight =
        !event->oldSize().isValid() || visualRect(currentIndex()).intersects(QRect(QPoint(), event->oldSize()));
    const int side = height() < kFewestLargeRows * kListRowHeight ? kSmallThumbnail : Thumbnails::kSide;
    setIconSize({side, side});
    QListView::resizeEvent(event);
    // A scroll bar that comes or goes changes only the width.
    if (wasInSight && event->size().height() != event->oldSize().height()) scrollTo(currentIndex());
}

int LevelList::rowHeight() const {
    return iconSize().height() + kAroundThumbnail;
}

void LevelList::openRow(int row, bool explains) {
    const PackLevel* entry = model_->levelAt(row);
    if (entry == nullptr) return;
    if (explains)
        openPackLevel(*this, desk_.pack, QString(entry->path));
    else if (entry->level)
        desk_.pack.browse(QString(entry->path));
    setFocus();
}

void LevelList::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    const bool grabs =
        event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && indexAt(event->pos()).isValid();
    pressed_ = grabs ? std::optional(event->pos()) : std::nullopt;
}

void LevelList::mouseMoveEvent(QMouseEvent* event) {
    if (!pressed_) return;
    if (!dragged_ && (event->pos() - *pressed_).manhattanLength() < QApplication::startDragDistance()) return;
    if (!dragged_) edgeScroll_.start();
    dragged_ = event->pos();
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void LevelList::mouseReleaseEvent(QMouseEvent* event) {
    const int gap = dragged_ ? gapUnderPointer() : -1;
    const bool clicked = pressed_.has_value();
    endDrag();
    if (gap < 0) {
        QListView::mouseReleaseEvent(event);
        if (clicked) openRow(currentIndex().row(), true);
        return;
    }
    const int place = gap < model_->rowCount() ? desk_.pack.indexOf(model_->pathAt(gap))
                                               : desk_.pack.indexOf(model_->pathAt(gap - 1)) + 1;
    const std::vector<LevelEdit> edits = editsToMove(desk_.pack, desk_.chosen(), place);
    confirmAndEdit(*this, desk_.pack, Tr::tr("Move %1").arg(levelCount(std::ssize(edits))), edits);
}

void LevelList::endDrag() {
    pressed_.reset();
    dragged_.reset();
    edgeScroll_.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

int LevelList::gapUnderPointer() const {
    const int y = std::clamp(dragged_->y(), 0, viewport()->height()) + verticalOffset();
    return std::min((y + rowHeight() / 2) / rowHeight(), model_->rowCount());
}

bool LevelList::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !dragged_) return QListView::event(event);
    event->accept();
    return true;
}

void LevelList::keyPressEvent(QKeyEvent* event) {
    if (dragged_) {
        if (event->key() == Qt::Key_Escape) endDrag();
        return;
    }
    const int before = currentIndex().row();
    QListView::keyPressEvent(event);
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enters || (currentIndex().row() != before && desk_.chosen().size() == 1)) openRow(currentIndex().row(), enters);
}

void LevelList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    if (model_->rowCount() == 0)
        drawLabel(painter, QRect(0, 0, viewport()->width(), kListRowHeight),
                  desk_.filter().isEmpty() ? Tr::tr("No levels yet") : Tr::tr("No level matches"), font(),
                  currentTheme().muted, Qt::AlignHCenter);
    if (dragged_)
        painter.fillRect(6, std::max(0, gapUnderPointer() * rowHeight() - verticalOffset() - 1),
                         viewport()->width() - 10, 2, currentTheme().accentText);
}

}  // namespace mw
