#pragma once

#include <array>
#include <cstdint>

#include "core/base/enum_set.h"

namespace mw {

enum class Layer : std::uint8_t { Pieces, Floor, Cover, Rider };
template <>
struct EnumNames<Layer> {
    static constexpr std::array names{"pieces", "floor", "cover", "rider"};
};
/// Those that a board has. A rider is part of a tile on the pieces layer.
inline constexpr std::array<Layer, 3> kLayers{Layer::Pieces, Layer::Floor, Layer::Cover};
inline constexpr std::array<Layer, 4> kElementLayers{Layer::Pieces, Layer::Rider, Layer::Floor, Layer::Cover};

/// The layer of the board that holds what is on this one.
constexpr Layer hostOf(Layer layer) {
    return layer == Layer::Rider ? Layer::Pieces : layer;
}

/// An edit that is given one leaves the other layers alone.
using LayerSet = EnumSet<Layer>;

}  // namespace mw
