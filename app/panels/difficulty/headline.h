#pragma once

#include "app/panels/difficulty/figure_view.h"

namespace mw {

/// The win rate with its interval, attempts per win, the last edit's effect, and a gauge with the level's target.
class Headline : public FigureView {
public:
    Headline(Workspace& workspace, Playtester& playtester);

protected:
    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override;
    void drawWithoutFigures(QPainter& painter, const Theme& theme) override;
    QString describe(const Figures& figures) const override;

private:
    void drawGauge(QPainter& painter, const Report& report, const Theme& theme) const;
};

}  // namespace mw
