#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/model/replay.h"

namespace mw {

struct LoadedReplay {
    Replay replay;
    std::vector<std::string> notes;
    bool hadComments = false;
};

/// A replay of unknown rules is read like any other; it is for the verifier to say that it cannot judge it.
Result<LoadedReplay> readReplay(std::string_view bytes);

std::string writeReplay(const Replay& replay);

/// The JSON Schema of a replay file.
std::string replaySchema();

}  // namespace mw
