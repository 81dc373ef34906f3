#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/model/element.h"

namespace mw {

/// What a name such as `RedCandy`, `box_2` or `rand` most likely means in a cell, or nothing if it says too little.
/// Besides the built-in elements it may name one of `elements` that takes one cell. A special is spelled with its tile:
/// `?+bomb`.
std::optional<std::string> meaningOfName(std::string_view name, std::span<const Element> elements);

/// The colour of `r`, `g`, `b` and so on, or 0.
int colorOfLetter(std::string_view code);

}  // namespace mw
