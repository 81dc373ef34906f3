#include "core/edit/library/families.h"

namespace mw::library {

std::vector<LibraryEntry> items() {
    const char* const family = "Items";
    return {
        {{.name = "acorn", .hits = 0, .falls = true, .swappable = true, .exits = true},
         family,
         "Falls, can be swapped, and is collected when it reaches an exit.",
         kAnyMode},
        {{.name = "duck", .hits = 0, .falls = true, .exits = true},
         family,
         "Cannot be swapped or broken, so clear the tiles under it until it drops to an exit.",
         kAnyMode},
        {{.name = "cherry",
          .hits = 0,
          .falls = true,
          .swappable = true,
          .exits = true,
          .behaviors = {{.on = Trigger::Exit, .deed = Deed::AddMoves, .count = 2}}},
         family,
         "Gives two more moves when it drops to an exit.",
         kFallingModes},
        {{.name = "wheel",
          .hits = 0,
          .falls = true,
          .behaviors = {{.on = Trigger::Swap, .deed = Deed::Hit, .area = Reach::Row}}},
         family,
         "Swap it with any tile, and it rolls over the whole row that it lands in.",
         kSwapModes},
        {{.name = "glider",
          .hits = 0,
          .falls = true,
          .behaviors = {{.on = Trigger::Swap, .deed = Deed::Hit, .area = Reach::Whole, .count = 3}}},
         family,
         "Swap it with any tile, and it flies off to hit three cells that matter.",
         kSwapModes},
        {{.name = "rabbit", .hitByClearBeside = true, .hitBySpecial = true, .falls = true, .swappable = true},
         family,
         "Comes out of a hat, falls, can be swapped, and is caught by a clear beside it or a special.",
         kFallingModes},
    };
}

}  // namespace mw::library
