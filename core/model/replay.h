#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/level.h"
#include "core/model/snapshot.h"

namespace mw {

/// A game as a player reports it: enough to play it again, and the result that is claimed.
struct Replay {
    std::string level;  ///< The level's file, as a path from the replay's folder. Only a hint; it may be empty.
    std::string fingerprint;
    int rulesVersion = limits::kRulesVersion;  ///< May be newer than this program.
    std::uint64_t seed = 0;
    std::vector<Move> moves;
    Status status = Status::Playing;
    std::int64_t score = 0;
    std::vector<Special> start;  ///< See Level::start.
    Extras extras;

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// 16 hex digits that cover what affects play and nothing else: no names, ids, notes, tags, pictures, stars or unknown
/// keys, no unused elements, no rules of other modes, and the seed only if the deal is fixed. Every release gives a
/// level the same one.
std::string fingerprint(const Level& level);

}  // namespace mw
