#pragma once

#include "app/tools/tool.h"

namespace mw {

/// Selects a rectangle or all cells that are alike, and drags the selection's contents.
class SelectTool : public Tool {
public:
    enum class Kind : std::uint8_t { Rectangle, Same };

    explicit SelectTool(Kind kind) : kind_(kind) {}

    void press(const Scene& scene) override;
    void drag(const Scene& scene) override;
    void release(const Scene& scene) override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    Qt::CursorShape cursor(const Scene& scene) const override;
    QString hint(const Scene& scene) const override;

private:
    Region reach(const Scene& scene, Cell from) const;

    Kind kind_;
    Cell start_;
    Region before_;
    Qt::KeyboardModifiers modifiers_;
    bool moving_ = false;
    bool left_ = false;  ///< Whether the pointer has left the cell of the press.
};

}  // namespace mw
