#pragma once

#include "app/render/theme.h"

namespace mw {

/// Gives the whole application the editor's style and font, in the colours of `theme`.
void applyTheme(const Theme& theme);

}  // namespace mw
