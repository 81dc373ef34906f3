#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.h"

namespace mw {

/// The whole files that git's conflict markers stand between.
struct ConflictSides {
    std::string ours;
    std::string theirs;
    std::optional<std::string> base;  ///< Only if git wrote it into every conflict.
    std::string oursName;             ///< As the first markers have them, such as `HEAD` and a branch.
    std::string theirsName;
    int line = 0;  ///< Of the first marker, from 1.
};

/// Nothing unless the text has a conflict, and each is complete. All other bytes are kept.
std::optional<ConflictSides> sidesOf(std::string_view text);

/// Says so, if the text has one.
std::optional<Error> conflictIn(std::string_view text);

}  // namespace mw
