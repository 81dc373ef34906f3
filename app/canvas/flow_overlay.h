#pragma once

#include "app/tools/scene.h"
#include "core/analysis/flow.h"

class QPainter;

namespace mw {

/// Shows where each cell is fed from, and the whole way to the cell under the pointer.
class FlowOverlay {
public:
    void operator()(QPainter& painter, const Scene& scene);

private:
    quint64 revision_ = 0;
    Board board_;  ///< In the preview it changes while the level does not.
    Grid<CellFlow> flow_;
};

}  // namespace mw
