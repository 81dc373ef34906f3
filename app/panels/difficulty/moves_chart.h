#pragma once

#include "app/panels/difficulty/figure_view.h"

namespace mw {

/// The win rate that each move limit would give, or in a timed level each time limit. A click sets the limit, and so do
/// the arrow keys.
class MovesChart : public FigureView {
public:
    MovesChart(Workspace& workspace, Playtester& playtester);

    /// Where a limit lies on the curve. There must be figures.
    QPointF pointAt(int moves) const;

protected:
    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override;
    QString describe(const Figures& figures) const override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    int lastMove() const;
    int movesAt(qreal x) const;
    void drawAxes(QPainter& painter, const Theme& theme) const;
    void drawCurve(QPainter& painter, const Figures& figures, const Theme& theme) const;
    void drawMark(QPainter& painter, int moves, const QColor& color, const Theme& theme) const;
    void setLimit(int moves, const QString& mergeKey = {});

    std::optional<qreal> pointer_;
};

}  // namespace mw
