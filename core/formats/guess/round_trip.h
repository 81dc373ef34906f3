#pragma once

#include <functional>

#include "core/formats/profile/game_file.h"

namespace mw {

/// What became of a file that was read and written again, in memory.
struct RoundTrip {
    std::string fault;  ///< Empty if it came back the same.
    int levels = 0;
    std::vector<CodeUse> codes;
};

/// Writing a level unchanged must give the same bytes. As that alone would prove little, it is also written with two
/// cells exchanged and one more move, and must then read as that. Of a file of many levels all are read, and
/// up to 20 written, from end to end, for as long as `goesOn` says.
RoundTrip roundTrip(std::string_view bytes, const Profile& profile, const std::function<bool()>& goesOn = {});

}  // namespace mw
