#pragma once

#include <QMimeData>
#include <QPlainTextEdit>

namespace mw {

/// A field of several lines. Use it in place of Qt's, which in Qt 6.4 crashes on a paste from an empty clipboard.
class TextBox : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void insertFromMimeData(const QMimeData* source) override {
        if (source != nullptr && source->hasText()) QPlainTextEdit::insertFromMimeData(source);
    }
};

}  // namespace mw
