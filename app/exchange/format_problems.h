#pragma once

#include <QString>

#include "core/analysis/problems.h"

namespace mw {

/// Adds the level's unknown codes, and what its file would not hold if that is a game's. `path` may be empty. The
/// errors stay first.
std::vector<Problem> withFormatProblems(std::vector<Problem> problems, const Level& level, const QString& path);

}  // namespace mw
