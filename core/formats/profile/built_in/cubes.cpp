#include "core/formats/profile/built_in/texts.h"

namespace mw::builtin {

const ProfileText kCubes{R"json({
  "format": "matchwright-profile",
  "version": 1,
  "name": "cubes",
  "notes": [
    "a cubes file holds no rules, so these are assumed: 4 colours, or as many as are painted",
    "a group of 5 leaves a bomb, which clears 5x5, and two bombs clear 7x7",
    "no group leaves a rainbow, nor a row or column special; if one does in its game, set the rule lineAt",
    "the grid is read from the bottom left, and the goal is to clear every obstacle, with Matchwright's own traits"
  ],
  "mode": "blast",
  "colors": 4,
  "rules": {"lineAt": 0, "bombAt": 5, "rainbowAt": 0, "bombRadius": 2, "bigBombRadius": 3},
  "container": "json",
  "signs": {"grid_width": "*", "grid_height": "*"},
  "settings": [
    {"key": "number", "path": "level_number"},
    {"key": "width", "path": "grid_width"},
    {"key": "height", "path": "grid_height"},
    {"key": "moves", "path": "move_count"}
  ],
  "goals": [{"type": "clear", "painted": ["*"]}],
  "refusesUnknownCodes": true,
  "grids": [{"path": "grid", "form": "flat", "fromBottom": true, "parts": [{"codes": {
    "rand": "?", "r": "1", "g": "2", "b": "3", "y": "4",
    "bo": "crate", "s": "stone", "v": "vase", "t": "bomb", "hro": "row", "vro": "column"}}]}]
})json",
                         R"json({
  "level_number": 1,
  "grid_width": 2,
  "grid_height": 2,
  "move_count": 0,
  "grid": ["rand","rand","rand","rand"]
}
)json"};

}  // namespace mw::builtin
