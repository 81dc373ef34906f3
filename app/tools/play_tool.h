#pragma once

#include "app/tools/tool.h"

namespace mw {

/// Makes moves in the preview: a tap, a drag to a neighbour, or two clicks.
class PlayTool : public Tool {
public:
    bool claims(const Scene& scene) const override { return scene.play() != nullptr; }
    void press(const Scene& scene) override;
    void drag(const Scene& scene) override;
    void release(const Scene& scene) override;
    bool cancel() override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    QString hint(const Scene& scene) const override;

private:
    /// The first tile of a pair, while the timeline still shows the board on which it was chosen.
    std::optional<Cell> chosen(const Scene& scene) const;

    std::optional<Cell> chosen_;
    const PlaySession* session_ = nullptr;
    int position_ = 0;
};

/// The neighbour of `from` that the pointer has been dragged towards.
Cell draggedNeighbor(const Scene& scene, Cell from);
/// Plays a move in the current preview, or shows why it is not allowed.
bool tryMove(const Scene& scene, const Move& move);

}  // namespace mw
