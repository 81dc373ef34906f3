#pragma once

#include <QWidget>

#include "app/document/workspace.h"

namespace mw {

/// Over the board: what the reader noted about the file, or the question when it changed under unsaved edits.
QWidget* fileBanner(Workspace& workspace);

}  // namespace mw
