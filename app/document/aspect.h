#pragma once

#include <QFlags>

namespace mw {

/// What has changed. Switching to another document changes everything.
enum class Aspect : unsigned {
    Level = 1U << 0,
    Analysis = 1U << 1,  ///< The deal and the highlights.
    Selection = 1U << 2,
    View = 1U << 3,       ///< See DocumentView.
    File = 1U << 4,       ///< The path, the notes, the undo history, or whether it is saved.
    Play = 1U << 5,       ///< The preview began, ended, or shows another step.
    Frame = 1U << 6,      ///< Only the picture, as during an animation.
    Brush = 1U << 7,      ///< The tool, what it paints, the symmetry or the stamps.
    Options = 1U << 8,    ///< A toggle or the theme.
    Documents = 1U << 9,  ///< Which are open, or which is current.
    Time = 1U << 10,      ///< Only the preview's clock.
    All = (1U << 11) - 1,
    AllButTicks = All & ~(Frame | Time),
};
Q_DECLARE_FLAGS(Aspects, Aspect)
Q_DECLARE_OPERATORS_FOR_FLAGS(Aspects)

}  // namespace mw
