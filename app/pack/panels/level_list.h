#pragma once

#include <QListView>

#include "app/pack/panels/levels_model.h"

namespace mw {

/// The pack's levels with their thumbnails. A click or an arrow key opens one, and a drag moves the selected ones.
class LevelList : public QListView {
public:
    explicit LevelList(PackDesk& desk);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    int rowHeight() const;
    /// The row before which a drop at the pointer goes.
    int gapUnderPointer() const;
    void endDrag();
    void openRow(int row, bool explains);

    PackDesk& desk_;
    LevelsModel* model_;
    std::optional<QPoint> pressed_;
    std::optional<QPoint> dragged_;
    QTimer edgeScroll_;
};

}  // namespace mw
