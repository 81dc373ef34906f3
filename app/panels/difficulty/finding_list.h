#pragma once

#include <QWidget>

#include "app/panels/advice/adviser.h"
#include "app/panels/difficulty/findings.h"

namespace mw {

/// A card for each finding. A click marks its cells on the board, or calls `show` if it has none.
QWidget* findingList(Workspace& workspace, Findings& findings, Adviser& adviser,
                     const std::function<void(const Finding&)>& show);

}  // namespace mw
