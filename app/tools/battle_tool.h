#pragma once

#include "app/tools/tool.h"

namespace mw {

/// Takes the pointer on the three lines and the hero row: places, moves, widens and erases enemies, and picks whose
/// form is open.
class BattleTool : public Tool {
public:
    bool claims(const Scene& scene) const override;
    void press(const Scene& scene) override;
    void drag(const Scene& scene) override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    Qt::CursorShape cursor(const Scene& scene) const override;
    QString hint(const Scene& scene) const override;

private:
    enum class Grip : std::uint8_t { None, Body, LeftEdge, RightEdge, Placing };

    static Grip gripAt(const Scene& scene);
    void place(const Scene& scene);

    Grip grip_ = Grip::None;
    int wave_ = 0;
    int index_ = 0;
    std::optional<int> twin_;  ///< The enemy that follows as its mirror image.
    int startColumn_ = 0;
    QPointF toLine_;  ///< From the pointer to the line that the enemy stands on, since a boss is taller than that.
    Enemy original_;
};

/// The level without the hero or the enemy of `wave`.
Level withoutFighter(const Level& level, int wave, Strike::Who who);

}  // namespace mw
