#pragma once

#include <QStringList>

#include "core/model/level.h"
#include "core/model/turn.h"

/// What the editor calls things, translated.
namespace mw {

/// "Sea shell" for `sea_shell`.
QString capitalized(const std::string& name);
/// "12.5k" for 12,500.
QString compactText(std::int64_t number);
/// "+4", "0" or "−4".
QString signedText(int number);
QString modeName(Mode mode);
QString layerName(Layer layer);
QString lineName(Line line);
QString specialName(Special special);
QString boosterName(BoosterType type);
QString shapeName(Shape shape);
/// "Red", or "Kind 12" in a link level.
QString colorName(int color, Mode mode);
/// The same, or what the level's game calls it.
QString colorName(int color, const Level& level);
/// "Red bomb", "Crate, 2 hits".
QString tokenName(const Token& token, const Level& level);
QString targetName(const std::string& target, const Level& level);
QString goalName(const Goal& goal, const Level& level);
/// "Swap 3,2 and 3,3".
QString moveName(const Move& move, Mode mode);
QString stepName(const Step& step);
/// "Won", or why the game is lost. Empty while it goes on.
QString outcomeName(const Standing& standing);
/// `+5 moves` or `+15 s`, for a step that extends the game.
QString gainText(const Standing& before, const Standing& after);
/// "Level won after 12 moves, with 3,400 points."
QString gameText(const Snapshot& snapshot);

QStringList tagList(const Level& level);
/// Those of a text with commas between them.
std::vector<std::string> tagsIn(const QString& text);

}  // namespace mw
