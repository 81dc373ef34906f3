#pragma once

#include <QPalette>

#include "app/render/theme.h"

namespace mw {

/// The colour behind the board. On QPalette::Dark, Qt would draw text in QPalette::Light.
constexpr QPalette::ColorRole kBackdropRole = QPalette::Midlight;

/// Gives the whole application the editor's style and font, in the colours of `theme`.
void applyTheme(const Theme& theme);

}  // namespace mw
