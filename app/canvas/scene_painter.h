#pragma once

#include <QImage>

#include "app/render/theme.h"
#include "app/tools/scene.h"

namespace mw {

enum class Depth : std::uint8_t {
    UnderPieces,  ///< Over the floor.
    OverPieces,   ///< Under the tool's ghost.
    Top,
};

/// Draws on the canvas, in edit and preview alike. It may leave the painter in any state.
using Overlay = std::function<void(QPainter&, const Scene&)>;

/// One frame of the canvas: the ground, the level or the step being played, and the overlays.
class ScenePainter {
public:
    void addOverlay(Depth depth, Overlay overlay) { overlays_.emplace_back(depth, std::move(overlay)); }
    void paint(QPainter& painter, const Scene& scene, QSize size, const std::function<void()>& paintTool);

private:
    /// All that the backdrop and the ground depend on.
    struct GroundKey {
        SceneLayout layout;
        QSize pixels;
        const Theme* theme = nullptr;
        Mode mode = Mode::Swap;
        bool rulers = false;
        std::vector<Cell> cells;
        std::array<QString, 2> cellArt;
        int artEdition = 0;

        friend bool operator==(const GroundKey&, const GroundKey&) = default;
    };

    void paintBackground(QPainter& painter, const Scene& scene, QSize size);
    void paintOverlays(QPainter& painter, const Scene& scene, Depth depth) const;

    std::vector<std::pair<Depth, Overlay>> overlays_;
    GroundKey groundKey_;
    QImage ground_;
};

}  // namespace mw
