#pragma once

#include <array>
#include <cstdint>

#include "core/base/enum_set.h"

namespace mw {

enum class Layer : std::uint8_t { Pieces, Floor, Cover };
template <>
struct EnumNames<Layer> {
    static constexpr std::array names{"pieces", "floor", "cover"};
};
inline constexpr std::array<Layer, 3> kLayers{Layer::Pieces, Layer::Floor, Layer::Cover};

/// An edit that is given one leaves the other layers alone.
using LayerSet = EnumSet<Layer>;

}  // namespace mw
