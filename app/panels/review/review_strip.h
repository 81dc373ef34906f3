#pragma once

#include <QWidget>

#include "app/render/theme.h"

namespace mw {

/// A tinted strip above the board, with an icon at its start. It is hidden at first.
class ReviewStrip : public QWidget {
protected:
    ReviewStrip(const QString& id, const char* icon, QColor Theme::*color);

    /// `text` takes the room that `controls` leave.
    void fill(QWidget* text, QWidget* controls);
    void paintEvent(QPaintEvent* event) override;

private:
    const char* icon_;
    QColor Theme::*color_;
};

}  // namespace mw
