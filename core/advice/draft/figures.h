#pragma once

#include "core/advice/draft/chance.h"
#include "core/edit/region.h"

namespace mw {

/// A board's size and symmetry. The figures that are drawn on it have that symmetry.
struct Sheet {
    int width;
    int height;
    Symmetry symmetry;

    Region withImages(const Region& cells) const;
};

/// The holes that give a board a shape: cut corners, a waist, notches, a funnel or windows. Now and then none.
Region drawOutline(const Sheet& sheet, Chance& chance);
/// A band, columns, a ring, a diamond, pockets, a pyramid, a chevron, a cross, a cup, stripes or a chequer, of any
/// size.
Region drawFigure(const Sheet& sheet, Chance& chance);

}  // namespace mw
