#pragma once

#include <QWidget>

#include "app/document/workspace.h"

namespace mw {

/// The scripted refills, stacked as they wait above the board, to be painted with the brush's ink.
class RefillGrid : public QWidget {
public:
    explicit RefillGrid(Workspace& workspace);

    /// Place 0 enters first.
    QRectF slotRect(int lane, int place) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    qreal side() const;
    void fit();
    /// As a row and a column: the place and the lane. Place -1 is the lane's number.
    std::optional<Cell> slotAt(QPointF point) const;
    void paintSlot(Cell slot);

    Workspace& workspace_;
    int lanes_ = 1;
    int places_ = 1;
};

}  // namespace mw
