#pragma once

#include <QWidget>

#include "app/document/workspace.h"

namespace mw {

/// The steps of the preview as a row of chips, which keeps the shown one in sight. A click or a drag shows another.
class StepStrip : public QWidget {
public:
    explicit StepStrip(Workspace& workspace);

    /// Where the chip of a position on the timeline is. Only those near the shown one have a chip.
    QRectF chipRect(int position) const { return chips_[position - first_].rect.translated(-scroll_, 0); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    struct Chip {
        QString text;
        QString turn;  ///< The number of the move, on its first step.
        QRectF rect;
    };

    PlaySession* play() const;
    int lastChip() const { return first_ + static_cast<int>(chips_.size()) - 1; }
    void makeChips(const PlaySession& game, int first, int last);
    void arrange();

    Workspace& workspace_;
    std::vector<Chip> chips_;
    int first_ = 0;  ///< The position of the first chip.
    quint64 game_ = 0;
    qreal scroll_ = 0;
    int wheel_ = 0;
};

}  // namespace mw
