#pragma once

#include "app/window/main_window.h"

namespace mw {

/// A tab for each open level, marked while it has unsaved edits.
QWidget* documentTabs(MainWindow& window);

}  // namespace mw
