#pragma once

#include <QLabel>

#include "app/document/workspace.h"
#include "core/analysis/verify.h"

namespace mw {

/// The verdict on a replay, over the board, for as long as its game is on the timeline.
class ReplayBanner : public QWidget {
public:
    explicit ReplayBanner(Workspace& workspace);

    /// `play` is the session that the replay was put on.
    void present(const QString& fileName, const Replay& replay, const Verdict& verdict, const PlaySession& play);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    Verdict::Kind kind_ = Verdict::Kind::Valid;
    quint64 game_ = 0;
};

}  // namespace mw
