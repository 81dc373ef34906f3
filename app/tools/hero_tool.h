#pragma once

#include "app/tools/tool.h"

namespace mw {

/// Puts the brush's hero into a place of the team, and hands back to the brush.
class HeroTool : public Tool {
public:
    static constexpr const char* kName = "hero";

    explicit HeroTool(Workspace& workspace) : workspace_(workspace) {}

    bool claims(const Scene& scene) const override;
    void press(const Scene& scene) override;
    bool cancel() override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    Qt::CursorShape cursor(const Scene& scene) const override;
    QString hint(const Scene& scene) const override;

private:
    Workspace& workspace_;
};

}  // namespace mw
