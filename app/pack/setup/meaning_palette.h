#pragma once

#include <QListWidget>

#include "app/pack/setup/pairing_view.h"
#include "core/model/level.h"

namespace mw {

/// All that a code can mean, as swatches under headings.
class MeaningPalette : public PairingView<QListWidget> {
public:
    static constexpr int kWidth = 250;

    /// `chosen` is called after a click on a swatch, Enter or Space.
    explicit MeaningPalette(std::function<void()> chosen);

    void showFor(const std::shared_ptr<const Level>& level);
    /// Leaves those whose names contain the text, and makes the first the current one.
    void filter(const QString& text);
    /// Of the current swatch. An empty one is "ignore".
    std::optional<std::string> word() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addGroup(const QString& title, const std::vector<std::string>& words,
                  const std::shared_ptr<const Level>& level);

    std::function<void()> chosen_;
};

}  // namespace mw
