#include "core/formats/profile/built_in/texts.h"

namespace mw::builtin {

// Games rename the namespace in each `$type`, so only its last word is read and written.
const ProfileText kPuzzleMatchKit{R"json({
  "format": "matchwright-profile",
  "version": 1,
  "name": "puzzle-match-kit",
  "notes": [
    "the kit's files hold no rules, so its usual ones are assumed: 5 tiles leave a line, 6 a bomb and 7 a rainbow",
    "a tile on frost can be tapped, which the kit forbids; its boosters, penalty and awards are not played"
  ],
  "mode": "blast",
  "colors": 6,
  "rules": {"lineAt": 5, "bombAt": 6, "rainbowAt": 7, "bonusScore": 0, "secondsPerMove": 2},
  "elements": ["egg", "duck", {"name": "frost", "layer": "floor", "hitByClearOn": true, "picture": "ice"}],
  "container": "json",
  "signs": {"limitType": "*", "tiles[blockerType=*].$type": "*"},
  "settings": [
    {"key": "number", "path": "id"},
    {"key": "width", "path": "width"},
    {"key": "height", "path": "height"},
    {"key": "moves", "path": "limit", "when": {"limitType": "Moves"}},
    {"key": "seconds", "path": "limit", "when": {"limitType": "Time"}},
    {"key": "star1", "path": "score1"},
    {"key": "star2", "path": "score2"},
    {"key": "star3", "path": "score3"},
    {"key": "gravity", "path": "gravityDirection",
     "codes": {"TopToBottom": "down", "BottomToTop": "up", "RightToLeft": "left", "LeftToRight": "right"}},
    {"key": "colorList", "path": "availableColors",
     "codes": {"ColorBlock1": "1", "ColorBlock2": "2", "ColorBlock3": "3",
               "ColorBlock4": "4", "ColorBlock5": "5", "ColorBlock6": "6"}}
  ],
  "goals": [
    {"type": "score", "list": "goals", "match": {"$type{.}[-1]": "ReachScoreGoal"}, "count": "score"},
    {"type": "collect", "list": "goals", "match": {"$type{.}[-1]": "CollectBlockGoal"}, "count": "amount",
     "target": "blockType",
     "targets": {"Block1": "1", "Block2": "2", "Block3": "3", "Block4": "4", "Block5": "5", "Block6": "6",
                 "Ball": "egg", "Stone": "crate"}},
    {"type": "drop", "list": "goals", "match": {"$type{.}[-1]": "CollectBlockGoal"}, "count": "amount",
     "target": "blockType", "targets": {"Collectable": "duck"}},
    {"type": "collect", "list": "goals", "match": {"$type{.}[-1]": "CollectBlockerGoal"}, "count": "amount",
     "target": "blockerType", "targets": {"Ice": "frost"}}
  ],
  "items": {"chance": "collectableChance"},
  "grids": [{"path": "tiles", "form": "flat", "parts": [
    {"name": "Tile", "fields": ["$type{.}[-1]", "type"], "codes": {
      "BlockTile|RandomBlock": "?", "BlockTile|Empty": "#",
      "BlockTile|Block1": "1", "BlockTile|Block2": "2",
      "BlockTile|Block3": "3", "BlockTile|Block4": "4",
      "BlockTile|Block5": "5", "BlockTile|Block6": "6",
      "BoosterTile|HorizontalBomb": "row", "BoosterTile|VerticalBomb": "column",
      "BoosterTile|Dynamite": "bomb", "BoosterTile|ColorBomb": "rainbow",
      "BlockTile|Ball": "egg", "BlockTile|Stone": "crate",
      "BlockTile|Collectable": "duck"}},
    {"name": "Blocker", "fields": ["blockerType"], "codes": {"None": "", "Ice": "frost"}}
  ]}]
})json",
                                  R"json({
    "id": 1,
    "width": 1,
    "height": 1,
    "tiles": [
        {
            "type": "RandomBlock",
            "blockerType": "None",
            "$type": "GameVanilla.Game.Common.BlockTile"
        }
    ],
    "limitType": "Moves",
    "limit": 0,
    "goals": [
        {
            "score": 1,
            "$type": "GameVanilla.Game.Common.ReachScoreGoal"
        }
    ],
    "availableColors": [
        "ColorBlock1"
    ],
    "score1": 0,
    "score2": 0,
    "score3": 0,
    "awardBoostersWithRemainingMoves": false,
    "awardedBoosterType": "HorizontalBomb",
    "collectableChance": 3,
    "availableBoosters": {
        "HorizontalBomb": false,
        "VerticalBomb": false,
        "Dynamite": false,
        "ColorBomb": false
    }
})json"};

}  // namespace mw::builtin
