#pragma once

#include "app/panels/difficulty/figure_view.h"

namespace mw {

/// How much of each goal the average game has done after each move.
class ProgressChart : public FigureView {
public:
    ProgressChart(Workspace& workspace, Playtester& playtester);

protected:
    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override;
    QString describe(const Figures& figures) const override;
};

}  // namespace mw
