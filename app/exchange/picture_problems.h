#pragma once

#include <QString>

#include "core/analysis/problems.h"

namespace mw {

/// findProblems, and then a warning for each fault of the level's picture files, which are named from `folder`.
std::vector<Problem> findProblemsWithPictures(const Level& level, const QString& folder,
                                              const ReviewOptions& options = {});

}  // namespace mw
