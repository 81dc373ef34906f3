#pragma once

#include <QFrame>
#include <QPointer>

#include "app/document/document.h"

class QPlainTextEdit;

namespace mw {

/// A popup with the comment of one cell. However it closes, but by Escape, its text becomes one undo step.
class CommentEditor : public QFrame {
public:
    CommentEditor(QWidget& parent, Document& document, Cell cell);

    Cell cell() const { return cell_; }
    /// `cell` is on the screen.
    void showBeside(const QRect& cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QPointer<Document> document_;  ///< Null once there is nothing more to keep.
    Cell cell_;
    QPlainTextEdit* text_;
};

}  // namespace mw
