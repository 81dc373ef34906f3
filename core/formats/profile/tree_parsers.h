#pragma once

#include "core/formats/profile/file_tree.h"

namespace mw::gamefile {

/// The most values that one file may hold.
constexpr int kMostValues = 600'000;

// Both throw ReadFailure. The JSON must already have passed parseJson.
FileNode jsonTree(std::string_view text);
FileNode xmlTree(std::string_view text);

}  // namespace mw::gamefile
