#pragma once

#include "app/panels/difficulty/figure_view.h"

namespace mw {

/// The spread of the scores of all games, with the wins picked out and the suggested stars marked.
class ScoreChart : public FigureView {
public:
    ScoreChart(Workspace& workspace, Playtester& playtester);

protected:
    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override;
    QString describe(const Figures& figures) const override;
};

}  // namespace mw
