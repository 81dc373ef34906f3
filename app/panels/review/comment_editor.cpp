#include "app/panels/review/comment_editor.h"

#include <QKeyEvent>
#include <QScreen>

#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "app/widgets/text_box.h"
#include "core/edit/comments.h"

namespace mw {

CommentEditor::CommentEditor(QWidget& parent, Document& document, Cell cell)
    : QFrame(&parent, Qt::Popup), document_(&document), cell_(cell), text_(new TextBox) {
    setObjectName("commentEditor");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);  // The click that closes it paints nothing.
    setFrameShape(QFrame::StyledPanel);
    const QString old = QString::fromStdString(commentAt(document.level(), cell));
    const QString title = Tr::tr("Comment on %1").arg(QString::fromStdString(toText(cell)));
    text_->setObjectName("comment.text");
    text_->setAccessibleName(title);
    text_->setPlaceholderText(Tr::tr("A remark for the team"));
    text_->setTabChangesFocus(true);
    text_->setPlainText(old);
    text_->document()->setModified(false);
    text_->moveCursor(QTextCursor::End);
    text_->setFixedSize(290, text_->fontMetrics().lineSpacing() * 5 + 14);
    text_->installEventFilter(this);
    QToolButton* remove = iconButton("comment.remove", "trash", Tr::tr("Remove Comment"), [this] {
        text_->clear();
        close();
    });
    QToolButton* done = textButton("comment.done", "check", Tr::tr("Done"), [this] { close(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 8);
    layout->setSpacing(6);
    layout->addWidget(headingLabel(title));
    layout->addWidget(text_);
    layout->addWidget(rowOf({mutedLabel(Tr::tr("Shift+Enter: new line")), nullptr, remove, done}));
    remove->setHidden(old.isEmpty());
}

void CommentEditor::showBeside(const QRect& cell) {
    adjustSize();
    const QRect room = parentWidget()->screen()->availableGeometry();
    const int right = cell.right() + 14;
    move(right + width() <= room.right() ? right : cell.left() - 8 - width(),
         std::max(room.top(), std::min(cell.top() - 8, room.bottom() - height())));
    show();
    text_->setFocus();
    parentWidget()->update();
}

bool CommentEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (key->key() == Qt::Key_Escape)
        document_.clear();
    else if (!isEnter || key->modifiers().testFlag(Qt::ShiftModifier))
        return false;
    close();
    return true;
}

void CommentEditor::hideEvent(QHideEvent* /*event*/) {
    parentWidget()->update();
    Document* document = std::exchange(document_, nullptr);
    if (document == nullptr) return;
    const std::string old = commentAt(document->level(), cell_);
    const std::string text = text_->toPlainText().trimmed().toStdString();
    if (!text.empty() && !text_->document()->isModified()) return;
    document->edit(text.empty()  ? Tr::tr("Remove comment")
                   : old.empty() ? Tr::tr("Add comment")
                                 : Tr::tr("Edit comment"),
                   withComment(document->level(), cell_, text));
}

}  // namespace mw
