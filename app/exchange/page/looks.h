#pragma once

#include "app/exchange/page/sketchbook.h"
#include "app/render/skin.h"

namespace mw {

/// The pixels of a cell, which are about those of a nine-column board on a phone.
constexpr qreal kPageCell = 128;

/// The drawings of all that a game of the level can put on its board, by the names that app/page/look_names.js gives.
/// An element's body, count of hits and timer are apart, so that their number adds up and does not multiply.
Json tokenLooks(const Skin& skin, Sketchbook& book);

}  // namespace mw
