#pragma once

#include "app/widgets/form.h"

namespace mw {

/// The battle's stage rules, and a button that adds one.
void addStageRows(Form& form, Workspace& workspace);

}  // namespace mw
