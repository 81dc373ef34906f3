#pragma once

#include "app/widgets/form.h"

namespace mw {

/// The rows for the chosen enemy's later phases, and a button that adds one.
void addPhaseRows(Form& form, Workspace& workspace);

}  // namespace mw
