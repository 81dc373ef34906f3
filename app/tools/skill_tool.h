#pragma once

#include "app/tools/tool.h"

namespace mw {

/// Uses heroes' skills in the preview: a click on the hero, then one on a target if there is a choice.
class SkillTool : public Tool {
public:
    bool claims(const Scene& scene) const override;
    void press(const Scene& scene) override;
    void release(const Scene& scene) override;
    bool cancel() override;
    Qt::CursorShape cursor(const Scene& scene) const override;
    QString hint(const Scene& scene) const override;

    /// An overlay, since it must cover the highlights too, which lie over a tool's ghost.
    void paintAim(QPainter& painter, const Scene& scene) const;
    /// For the keyboard: the hero in this place, or the target in it while one is being chosen.
    void pick(const Scene& scene, int index);
    /// The timeline has moved, so a half-made choice is void.
    void forget() { hero_.reset(); }

private:
    void begin(const Scene& scene, int hero);
    void finish(const Scene& scene, std::optional<Strike::Who> target);

    std::optional<int> hero_;  ///< Whose target is being chosen.
};

/// The fighters on whom a hero can use its skill now. For a skill that needs no target, that is the hero itself.
std::vector<Strike::Who> skillTargets(const Scene& scene, int hero);

}  // namespace mw
