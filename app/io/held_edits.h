#pragma once

#include <QString>

#include "core/advice/judge.h"

namespace mw {

/// If `path` is a game's own file, advice then keeps to what that can hold: any other change would count for the bot,
/// and never reach the game. So do drafts for its folder. It reads the file.
AdviceOptions keptToFile(AdviceOptions options, const QString& path);

}  // namespace mw
