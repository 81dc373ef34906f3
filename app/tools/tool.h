#pragma once

#include "app/tools/scene.h"

class QPainter;

namespace mw {

/// Turns the pointer into edits or moves. The keyboard's cell cursor drives the same calls.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// Whether it takes the pointer here, whichever tool is chosen. Of several, the one added last wins.
    virtual bool claims(const Scene& /*scene*/) const { return false; }

    /// A gesture that `press` begins on the document is ended after `release`, and cancelled by Escape.
    virtual void press(const Scene& scene) = 0;
    virtual void drag(const Scene& /*scene*/) {}
    virtual void release(const Scene& /*scene*/) {}
    /// Drops whatever is half done, and says whether there was anything.
    virtual bool cancel() { return false; }

    /// Draws the ghost of what it will do. `pressed` is true from `press` to `release`.
    virtual void paint(QPainter& /*painter*/, const Scene& /*scene*/, bool /*pressed*/) const {}
    virtual Qt::CursorShape cursor(const Scene& /*scene*/) const { return Qt::ArrowCursor; }
    /// One line on how to use it.
    virtual QString hint(const Scene& scene) const = 0;
};

}  // namespace mw
