#pragma once

#include "app/panels/difficulty/comparer.h"
#include "app/panels/difficulty/figure_view.h"

namespace mw {

/// The win rate against a team's strength, with the pack's teams as dots and the strength to recommend.
class StrengthChart : public FigureView {
public:
    StrengthChart(Workspace& workspace, Playtester& playtester, const Comparer& comparer);

protected:
    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override;
    QString describe(const Figures& figures) const override;

private:
    const Comparer& comparer_;
};

}  // namespace mw
