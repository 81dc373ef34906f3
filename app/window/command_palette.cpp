#include "app/window/command_palette.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QListWidget>
#include <QStyledItemDelegate>

#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

constexpr int kPaletteWidth = 520;
constexpr int kPaletteRows = 12;

/// Lower is better, and nothing means no match. Each word must be in the name or in the title of its menu.
std::optional<int> matchRank(const QAction& action, const QString& query) {
    const QString name = commandName(action);
    const QString whole = name + ' ' + action.data().toString();
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts))
        if (!whole.contains(word, Qt::CaseInsensitive)) return std::nullopt;
    if (name.compare(query, Qt::CaseInsensitive) == 0) return 0;
    return name.startsWith(query, Qt::CaseInsensitive) ? 1 : name.contains(query, Qt::CaseInsensitive) ? 2 : 3;
}

QAction* actionOf(const QModelIndex& index) {
    return index.data(Qt::UserRole).value<QAction*>();
}

class CommandRow : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const Theme& theme = currentTheme();
        const QAction& action = *actionOf(index);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            drawCard(*painter, option.rect, 6,
                     option.state.testFlag(QStyle::State_Selected) ? theme.accentSoft : theme.hover);
        action.icon().paint(painter, {option.rect.left() + 9, option.rect.center().y() - 7, 16, 16});
        const QRectF text = option.rect.adjusted(34, 0, -10, 0);
        const QString name = commandName(action);
        drawLabel(*painter, text, name, option.font, theme.text);
        drawLabel(*painter, text.adjusted(option.fontMetrics.horizontalAdvance(name) + 10, 0, 0, 0),
                  action.data().toString(), option.font, theme.muted);
        drawLabel(*painter, text, action.shortcut().toString(QKeySequence::NativeText), option.font, theme.muted,
                  Qt::AlignRight);
    }
};

class CommandSearch : public QDialog {
public:
    CommandSearch(QWidget& window, QList<QAction*> actions)
        : QDialog(&window, Qt::Popup),
          actions_(std::move(actions)),
          query_(textField("commandQuery", Tr::tr("Command"))),
          list_(new QListWidget) {
        query_->setPlaceholderText(Tr::tr("Type a command"));
        query_->setMinimumHeight(34);
        list_->setAccessibleName(Tr::tr("Commands"));
        list_->setItemDelegate(new CommandRow(list_));
        list_->setFrameShape(QFrame::NoFrame);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->viewport()->setAutoFillBackground(false);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(query_);
        layout->addWidget(list_);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        query_->setFixedWidth(kPaletteWidth);
        move(window.mapToGlobal(QPoint((window.width() - kPaletteWidth) / 2, 70)));
        connect(query_, &QLineEdit::textChanged, this, &CommandSearch::search);
        connect(query_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QListWidget::clicked, this, &QDialog::accept);
        search({});
        query_->setFocus();
    }

    QAction* chosen() const { return actionOf(list_->currentIndex()); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int by = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (by != 0 && list_->count() > 0)
            list_->setCurrentRow((list_->currentRow() + list_->count() + by) % list_->count());
        else
            QDialog::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(currentTheme().disabled);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

private:
    void search(const QString& query) {
        std::multimap<int, QAction*> found;
        for (QAction* action : actions_)
            if (const std::optional<int> rank = matchRank(*action, query.simplified())) found.emplace(*rank, action);
        list_->clear();
        for (const auto& entry : found)
            (new QListWidgetItem(commandName(*entry.second), list_))
                ->setData(Qt::UserRole, QVariant::fromValue(entry.second));
        list_->setCurrentRow(0);
        list_->setVisible(list_->count() > 0);
        list_->setFixedHeight(std::min(list_->count(), kPaletteRows) * std::max(0, list_->sizeHintForRow(0)));
    }

    QList<QAction*> actions_;
    QLineEdit* query_;
    QListWidget* list_;
};

}  // namespace

void showCommandPalette(QWidget& window, const Commands& commands) {
    QList<QAction*> actions = commands.actions();
    actions.removeIf([](const QAction* action) { return !action->isEnabled() || action->data().isNull(); });
    CommandSearch search(window, actions);
    if (search.exec() == QDialog::Accepted && search.chosen() != nullptr) search.chosen()->trigger();
}

}  // namespace mw
