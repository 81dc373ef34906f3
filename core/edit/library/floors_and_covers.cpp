#include "core/edit/library/families.h"

namespace mw::library {

std::vector<LibraryEntry> floorsAndCovers() {
    const char* const family = "Floors and covers";
    return {
        {{.name = "grass", .layer = Layer::Floor, .hitByClearOn = true},
         family,
         "A floor that one clear on it mows.",
         kAnyMode},
        {{.name = "jelly", .layer = Layer::Floor, .hits = 2, .hitByClearOn = true},
         family,
         "A floor that takes two clears on it.",
         kAnyMode},
        {{.name = "jam", .layer = Layer::Floor, .hits = 0, .coats = true},
         family,
         "A floor that never goes, and spreads under all the tiles that clear together with one on it.",
         kAnyMode},
        {{.name = "bubble", .layer = Layer::Cover, .hitByClearOn = true},
         family,
         "Lets tiles come and go, and bursts in place of the one inside it when that is matched.",
         kAnyMode},
        {{.name = "latch", .layer = Layer::Cover, .hitByClearOn = true, .hitBySpecial = true, .pins = true},
         family,
         "Holds its tile in place until that tile is matched or a special reaches it.",
         kAnyMode},
        {{.name = "cage", .layer = Layer::Cover, .hitByClearBeside = true, .hitBySpecial = true, .pins = true},
         family,
         "Keeps its piece out of play until a clear beside it or a special breaks it.",
         kAnyMode},
        {{.name = "honey",
          .layer = Layer::Cover,
          .hitByClearBeside = true,
          .hitByClearOn = true,
          .hitBySpecial = true,
          .pins = true},
         family,
         "A glaze that holds its tile until any clear on or beside it, or a special, melts it.",
         kAnyMode},
        {{.name = "ivy",
          .layer = Layer::Cover,
          .hitByClearOn = true,
          .hitBySpecial = true,
          .pins = true,
          .spreads = true},
         family,
         "Holds its tile until that is matched, and climbs to another after every move that cuts none of it.",
         kFallingModes},
    };
}

}  // namespace mw::library
