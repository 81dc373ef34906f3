#pragma once

#include <QLabel>

#include "app/document/workspace.h"
#include "core/analysis/verify.h"

namespace mw {

/// The verdict on a replay, over the board, for as long as its game is on the timeline.
class ReplayBanner : public QWidget {
public:
    explicit ReplayBanner(Workspace& workspace);

    /// The document has just put the replay on its timeline. The verdict follows once all of it is played through.
    void present(const QString& fileName, const Replay& replay, Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void conclude(const QString& fileName, const Replay& replay, const Document& document);

    QLabel* text_;
    std::optional<Verdict::Kind> kind_;  ///< Empty while the replay is being checked.
    quint64 game_ = 0;
};

}  // namespace mw
