#pragma once

#include "app/window/main_window.h"
#include "core/model/replay.h"

namespace mw {

/// Plays the replay on the document's timeline, under a banner that calls it `name` and gives the verdict.
void watchReplay(MainWindow& window, Document& document, const QString& name, const Replay& replay);

}  // namespace mw
