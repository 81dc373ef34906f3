#pragma once

#include "app/document/workspace.h"
#include "app/render/scene_layout.h"

namespace mw {

/// What a tool or an overlay sees, for the length of one event or one frame.
struct Scene {
    Workspace& workspace;
    Document& document;
    SceneLayout layout;
    std::optional<QPointF> pointer;  ///< The mouse, or the middle of the keyboard's cell. Always set in an event.
    Qt::KeyboardModifiers modifiers;

    const Level& level() const { return document.level(); }
    const Brush& brush() const { return workspace.brush(); }
    PlaySession* play() const { return document.play(); }

    QPointF point() const { return pointer.value_or(layout.origin - QPointF(1e4, 1e4)); }
    /// The pointer's cell, which may be off the board.
    Cell cell() const { return layout.cellAt(point()); }
    bool onBoard() const { return level().board.contains(cell()); }

    // These follow the preview while there is one.
    const Board& board() const { return play() != nullptr ? play()->shown().board : level().board; }
    const Highlights& highlights() const {
        return play() != nullptr ? play()->highlights() : document.analysis().highlights;
    }
    int waveIndex() const { return play() != nullptr ? play()->shown().battle.wave : document.view().wave; }
    /// Null if there is none.
    const Wave* wave() const;

    /// The card of a hero, or of an enemy of the wave shown.
    QRectF fighterRect(Strike::Who who) const;
    std::optional<Strike::Who> fighterUnderPointer() const;
    /// While a level is edited, a team that is not full has a place for one more.
    int heroSlots() const;
};

}  // namespace mw
