#pragma once

#include "app/tools/tool.h"

namespace mw {

/// The brush, the line, the rectangle, the fill and the eraser. A stroke is applied anew to the level as it was at
/// the press, so that it can shrink as well as grow, and so that the highlights follow it.
class PaintTool : public Tool {
public:
    enum class Kind : std::uint8_t { Freehand, Line, Rectangle, Fill, Eraser };

    explicit PaintTool(Kind kind) : kind_(kind) {}

    void press(const Scene& scene) override;
    void drag(const Scene& scene) override;
    void release(const Scene& /*scene*/) override { trail_.clear(); }
    bool cancel() override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    QString hint(const Scene& scene) const override;

private:
    bool leavesTrail() const { return kind_ == Kind::Freehand || kind_ == Kind::Eraser; }
    /// The cells of a press at the pointer.
    Region firstCells(const Scene& scene) const;
    /// Where a stroke over `cells` wants copies of a large element. It is empty for any other ink.
    std::vector<Bounds> wantedPlaces(const Scene& scene, const Region& cells) const;
    /// The level after painting `cells`, and the cells that this reaches.
    std::pair<Level, Region> outcome(const Scene& scene, const Region& cells) const;

    Kind kind_;
    Cell start_;
    std::optional<Cell> last_;
    Region cells_;
    std::vector<Cell> trail_;  ///< The same cells while the button is down, in the order of the stroke.
};

/// A click takes the topmost thing on a cell as the ink, and a drag takes a rectangle as a stamp.
class PickerTool : public Tool {
public:
    void press(const Scene& scene) override { start_ = scene.cell(); }
    void release(const Scene& scene) override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    Qt::CursorShape cursor(const Scene& /*scene*/) const override { return Qt::CrossCursor; }
    QString hint(const Scene& scene) const override;

private:
    Cell start_;
};

}  // namespace mw
