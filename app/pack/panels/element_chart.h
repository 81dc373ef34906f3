#pragma once

#include <QWidget>

#include "app/pack/model/pack_desk.h"

namespace mw {

/// A row for each element of the pack, in the order in which players meet them, with a mark at each level that has it.
/// A click selects those levels, and a double click on a mark opens its level.
QWidget* elementChart(PackDesk& desk);

}  // namespace mw
