#pragma once

#include "app/widgets/form.h"

namespace mw {

/// The rows for the chosen fighter's skill: a stock one to start from, its name, its mana and its effects.
void addSkillRows(Form& form, Workspace& workspace);

}  // namespace mw
