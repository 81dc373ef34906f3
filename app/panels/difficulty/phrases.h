#pragma once

#include <QString>

#include "core/analysis/solve.h"
#include "core/analysis/tune.h"

/// How the panel words its figures.
namespace mw {

QString botName(BotKind bot);
QString knobName(Knob knob, const Level& level);

/// Whole percent, but never 0% or 100% for a share that is not.
QString percentText(double share);
double shareOf(std::int64_t part, std::int64_t whole);
QString tenthsText(double number);

/// `12 moves`, or for a timed level `90 s`.
QString limitName(int limit, bool isTimed);

QString tuningText(const Tuning& tuning, int targetPercent);
QString solutionText(const Solution& solution, Objective objective);

}  // namespace mw
