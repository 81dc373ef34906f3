#pragma once

#include "app/tools/tool.h"

namespace mw {

/// Winds a painted copy's timer, whichever tool is chosen, while the pointer is on its dial.
class TimerTool : public Tool {
public:
    bool claims(const Scene& scene) const override;
    void press(const Scene& scene) override;
    void drag(const Scene& scene) override;
    void release(const Scene& scene) override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    Qt::CursorShape cursor(const Scene& /*scene*/) const override { return Qt::SizeVerCursor; }
    QString hint(const Scene& scene) const override;

private:
    void wind(const Scene& scene, int by) const;

    Cell cell_;
    Layer layer_ = Layer::Pieces;
    qreal startHeight_ = 0;
    bool dragged_ = false;
};

}  // namespace mw
