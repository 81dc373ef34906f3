#pragma once

#include "core/formats/profile/file_path.h"

namespace mw::gamefile {

struct PathStep {
    enum class Kind : std::uint8_t { Key, Index, Filter, All, Cut, Gather };

    Kind kind = Kind::Key;
    std::string text;   ///< The key, the filter's path, the separator, or how lines are gathered.
    std::string value;  ///< What the filter asks for, or the words that gathered lines start with.
    int index = 0;
    std::size_t start = 0;  ///< In the path.
};

Result<std::vector<PathStep>> stepsOf(std::string_view path);

}  // namespace mw::gamefile
