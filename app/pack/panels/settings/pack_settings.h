#pragma once

#include <QWidget>

#include "app/pack/model/open_pack.h"

namespace mw {

/// Edits what the pack's levels share. It is all one step in the pack's history.
void askForPackSettings(QWidget& parent, OpenPack& pack);

}  // namespace mw
