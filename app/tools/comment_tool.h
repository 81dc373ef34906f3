#pragma once

#include "app/tools/tool.h"

namespace mw {

/// Opens the comment of the cell that is clicked. On a pin it does so whichever tool is chosen.
class CommentTool : public Tool {
public:
    /// The option of the workspace that shows the pins.
    static constexpr const char* kShown = "view.comments";

    explicit CommentTool(std::function<void(Cell)> open) : open_(std::move(open)) {}

    bool claims(const Scene& scene) const override;
    void press(const Scene& /*scene*/) override {}
    void release(const Scene& scene) override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    Qt::CursorShape cursor(const Scene& scene) const override;
    QString hint(const Scene& scene) const override;

private:
    std::function<void(Cell)> open_;
};

/// The cell whose pin is under the pointer, or with the comment tool any cell that is.
std::optional<Cell> cellToComment(const Scene& scene);
/// Outlines the cell, with a faint pin if it has none yet.
void paintCommentTarget(QPainter& painter, const Scene& scene, Cell cell);

}  // namespace mw
