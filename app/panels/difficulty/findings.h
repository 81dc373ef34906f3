#pragma once

#include "app/panels/difficulty/figure_view.h"

namespace mw {

/// Why the bot loses: near misses, the hardest goal, shuffles, and what each wave takes.
class Findings : public FigureView {
public:
    Findings(Workspace& workspace, Playtester& playtester);

protected:
    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override;
    QString describe(const Figures& figures) const override;
};

}  // namespace mw
