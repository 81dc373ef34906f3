#pragma once

#include "app/tools/tool.h"

namespace mw {

/// Takes the pointer in the preview while a booster waits for its cell.
class BoosterTool : public Tool {
public:
    /// `changed` is called when another booster is chosen, or none.
    explicit BoosterTool(std::function<void()> changed) : changed_(std::move(changed)) {}

    std::optional<BoosterType> chosen() const { return chosen_; }
    /// One that needs no cell is used at once, and one that is already chosen is put back.
    void choose(const Scene& scene, BoosterType type);
    /// A choice lasts only while the timeline shows the board on which it was made.
    void follow(const PlaySession* play);

    bool claims(const Scene& scene) const override { return chosen_ && scene.play() != nullptr; }
    void press(const Scene& scene) override;
    void drag(const Scene& scene) override;
    bool cancel() override;
    void paint(QPainter& painter, const Scene& scene, bool pressed) const override;
    QString hint(const Scene& scene) const override;

private:
    std::function<void()> changed_;
    std::optional<BoosterType> chosen_;
    std::optional<Cell> first_;  ///< Of a switch.
    std::pair<quint64, int> moment_;
};

/// Whether the previewed game has one left, and is at a point where it may be used.
bool canUseBooster(const Document& document, BoosterType type);

}  // namespace mw
