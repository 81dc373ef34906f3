#pragma once

#include <QWidget>

#include "app/document/workspace.h"

namespace mw {

/// Shows what the brush holds, with a field for an element's hits.
QWidget* brushCard(Workspace& workspace);

}  // namespace mw
