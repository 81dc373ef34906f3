#pragma once

#include <string>
#include <vector>

namespace mw {

/// A key of a file that this program does not know, kept so that a save loses nothing.
struct Extra {
    std::string key;
    std::string json;  ///< The value, as compact JSON text.

    friend bool operator==(const Extra&, const Extra&) = default;
};

/// Sorted by key.
using Extras = std::vector<Extra>;

}  // namespace mw
