#pragma once

#include <string>

#include "core/modes/engine.h"

namespace mw {

/// Works out afresh all that the rules keep in step by hand, and names the first thing that differs. Empty if none
/// does.
std::string checkState(const Engine& game);

}  // namespace mw
