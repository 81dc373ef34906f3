#pragma once

#include "app/panels/difficulty/figure_view.h"

namespace mw {

/// The win rate with its interval, attempts per win, the last edit's effect, and a gauge with the level's target.
/// In a calibrated pack the rate is the players' predicted one, and what they really won stands below it.
/// It stands over the board, and a click on it asks for the details.
class Headline : public FigureView {
public:
    Headline(Workspace& workspace, Playtester& playtester, std::function<void()> showDetails);

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { showDetails_(); }
    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override;
    void drawWithoutFigures(QPainter& painter, const Theme& theme) override;
    QString describe(const Figures& figures) const override;

private:
    QRectF textRect() const;
    void drawGauge(QPainter& painter, const CountedRate& counted, const Theme& theme) const;

    std::function<void()> showDetails_;
};

}  // namespace mw
