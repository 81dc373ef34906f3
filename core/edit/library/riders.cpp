#include "core/edit/library/families.h"

namespace mw::library {

std::vector<LibraryEntry> riders() {
    const char* const family = "On a tile";
    return {
        {{.name = "fuse", .layer = Layer::Rider, .timer = 9, .behaviors = {{.on = Trigger::Timer, .deed = Deed::Lose}}},
         family,
         "Clear its tile within nine moves, or the game is lost.",
         kFallingModes},
        {{.name = "key",
          .layer = Layer::Rider,
          .behaviors = {{.on = Trigger::Break, .deed = Deed::Hit, .area = Reach::Whole, .target = "chest"}},
          .picture = "key-tag"},
         family,
         "When its tile clears, every chest takes a hit.",
         kAnyMode},
        {{.name = "hourglass",
          .layer = Layer::Rider,
          .behaviors = {{.on = Trigger::Break, .deed = Deed::AddMoves, .count = 3}}},
         family,
         "Gives three more moves when its tile clears.",
         kFallingModes},
        {{.name = "chameleon",
          .layer = Layer::Rider,
          .timer = 1,
          .behaviors = {{.on = Trigger::Timer, .deed = Deed::Recolor}}},
         family,
         "Gives its tile the next colour after every move.",
         kFallingModes},
        {{.name = "surprise",
          .layer = Layer::Rider,
          .behaviors = {{.on = Trigger::Break,
                         .deed = Deed::Place,
                         .area = Reach::Self,
                         .choices = {{.piece = "rainbow"}, {.piece = "egg", .weight = 2}, {.piece = "sandbag"}}}}},
         family,
         "When its tile clears, it leaves a rainbow, an egg or a sandbag.",
         kFallingModes},
    };
}

}  // namespace mw::library
