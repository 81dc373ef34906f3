#pragma once

#include <QString>

#include "app/document/game_record.h"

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
    /// What stands in place of `art`, as the level draws it.
    std::optional<Token> piece;
    std::optional<Goal> goal;
};

/// A heading for each move, and under it a battle's blows or, in other modes, what scored, what became of specials and
/// obstacles, and which goals advanced. It covers the steps between two positions, and a line at either end leads to
/// those beyond.
std::vector<LogLine> logOf(const GameRecord& record, int first, int last, const Level& level);

}  // namespace mw
