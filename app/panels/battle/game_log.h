#pragma once

#include <QString>

#include "app/document/play_session.h"

namespace mw {

/// One thing that happened in a game, in words.
struct LogLine {
    int position = 0;  ///< Of its step on the timeline.
    QString text;
    QString figure;
    QString art;  ///< A stock picture, or none.
    bool isHeading = false;
    /// For the player: 1 if it is good news, and -1 if it is bad.
    int tone = 0;
};

/// A heading for each move, and under it a battle's blows or, in other modes, what scored.
std::vector<LogLine> logOf(const PlaySession& play, const Level& level);

}  // namespace mw
