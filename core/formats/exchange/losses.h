#pragma once

#include <string>
#include <vector>

#include "core/model/level.h"

namespace mw {

struct ExportedText {
    std::string text;
    std::vector<std::string> notes;  ///< What the format could not hold.
};

/// Imports `text` again and notes what differs from `level`, so that no setting can be lost unreported.
ExportedText withLosses(std::string text, const Level& level);

}  // namespace mw
