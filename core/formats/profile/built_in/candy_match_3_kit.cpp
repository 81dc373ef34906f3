#include "core/formats/profile/built_in/texts.h"

namespace mw::builtin {

// Games rename the namespace in each `$type`, so only its last word is read and written.
const ProfileText kCandyMatch3Kit{R"json({
  "format": "matchwright-profile",
  "version": 1,
  "name": "candy-match-3-kit",
  "notes": [
    "the kit's files hold no rules, so its usual ones are assumed; its boosters and end-of-level awards are not played",
    "a latch holds its tile up, while the kit lets tiles fall through it; cascades score more than in the kit"
  ],
  "mode": "swap",
  "colors": 6,
  "rules": {"slide": false, "bonusScore": 0},
  "elements": [
    "moss", "latch", "grass", "acorn",
    {"name": "duckling", "hits": 0, "falls": true, "swappable": true, "exits": true, "picture": "duck"},
    {"name": "frost", "layer": "floor", "hitByClearOn": true, "picture": "ice"},
    {"name": "rime", "layer": "floor", "hitByClearOn": true, "picture": "ice-3",
     "behaviors": [{"on": "break", "do": "become", "piece": "frost"}]}
  ],
  "container": "json",
  "signs": {"limitType": "*", "tiles[elementType=*].$type": "*"},
  "settings": [
    {"key": "number", "path": "id"},
    {"key": "width", "path": "width"},
    {"key": "height", "path": "height"},
    {"key": "moves", "path": "limit", "when": {"limitType": "Moves"}},
    {"key": "seconds", "path": "limit", "when": {"limitType": "Time"}},
    {"key": "star1", "path": "score1"},
    {"key": "star2", "path": "score2"},
    {"key": "star3", "path": "score3"},
    {"key": "colorList", "path": "availableColors",
     "codes": {"Red": "1", "Green": "2", "Blue": "3", "Yellow": "4", "Purple": "5", "Orange": "6"}}
  ],
  "goals": [
    {"type": "score", "list": "goals", "match": {"$type{.}[-1]": "ReachScoreGoal"}, "count": "score"},
    {"type": "collect", "list": "goals", "match": {"$type{.}[-1]": "CollectCandyGoal"}, "count": "amount",
     "target": "candyType",
     "targets": {"Red": "1", "Green": "2", "Blue": "3", "Yellow": "4", "Purple": "5", "Orange": "6"}},
    {"type": "collect", "list": "goals", "match": {"$type{.}[-1]": "CollectElementGoal"}, "count": "amount",
     "target": "elementType", "targets": {"Honey": "grass", "Ice": "latch", "Syrup1": "frost", "Syrup2": "rime"}},
    {"type": "collect", "list": "goals", "match": {"$type{.}[-1]": "CollectSpecialBlockGoal"}, "count": "amount",
     "target": "specialBlockType", "targets": {"Marshmallow": "crate", "Chocolate": "moss", "Unbreakable": "block"}},
    {"type": "drop", "list": "goals", "match": {"$type{.}[-1]": "CollectCollectableGoal"}, "count": "amount",
     "target": "collectableType", "targets": {"Cherry": "acorn", "Watermelon": "duckling"}},
    {"type": "clear", "list": "goals", "match": {"$type{.}[-1]": "DestroyAllChocolateGoal"},
     "always": "moss"}
  ],
  "items": {"chance": "collectableChance", "percent": 1, "exitsAbove": ["block"]},
  "grids": [{"path": "tiles", "form": "flat", "parts": [
    {"name": "Tile", "fields": ["$type{.}[-1]", "type"], "codes": {
      "CandyTile|RandomCandy": "?", "HoleTile": "#",
      "null": ".", "SpecialCandyTile|ColorBomb": "rainbow",
      "CandyTile|RedCandy": "1", "CandyTile|GreenCandy": "2",
      "CandyTile|BlueCandy": "3", "CandyTile|YellowCandy": "4",
      "CandyTile|PurpleCandy": "5", "CandyTile|OrangeCandy": "6",
      "SpecialCandyTile|RedCandyHorizontalStriped": "1+row",
      "SpecialCandyTile|GreenCandyHorizontalStriped": "2+row",
      "SpecialCandyTile|BlueCandyHorizontalStriped": "3+row",
      "SpecialCandyTile|YellowCandyHorizontalStriped": "4+row",
      "SpecialCandyTile|PurpleCandyHorizontalStriped": "5+row",
      "SpecialCandyTile|OrangeCandyHorizontalStriped": "6+row",
      "SpecialCandyTile|RedCandyVerticalStriped": "1+column",
      "SpecialCandyTile|GreenCandyVerticalStriped": "2+column",
      "SpecialCandyTile|BlueCandyVerticalStriped": "3+column",
      "SpecialCandyTile|YellowCandyVerticalStriped": "4+column",
      "SpecialCandyTile|PurpleCandyVerticalStriped": "5+column",
      "SpecialCandyTile|OrangeCandyVerticalStriped": "6+column",
      "SpecialCandyTile|RedCandyWrapped": "1+bomb", "SpecialCandyTile|GreenCandyWrapped": "2+bomb",
      "SpecialCandyTile|BlueCandyWrapped": "3+bomb", "SpecialCandyTile|YellowCandyWrapped": "4+bomb",
      "SpecialCandyTile|PurpleCandyWrapped": "5+bomb", "SpecialCandyTile|OrangeCandyWrapped": "6+bomb",
      "CollectableTile|Cherry": "acorn", "CollectableTile|Watermelon": "duckling",
      "SpecialBlockTile|Marshmallow": "crate", "SpecialBlockTile|Chocolate": "moss",
      "SpecialBlockTile|Unbreakable": "block"}},
    {"name": "Element", "fields": ["elementType"], "codes": {
      "None": "", "Honey": "grass", "Ice": "latch", "Syrup1": "frost", "Syrup2": "rime"}}
  ]}]
})json",
                                  R"json({
    "id": 1,
    "width": 1,
    "height": 1,
    "tiles": [
        {
            "type": "RandomCandy",
            "elementType": "None",
            "$type": "GameVanilla.Game.Common.CandyTile"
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
        "Red"
    ],
    "score1": 0,
    "score2": 0,
    "score3": 0,
    "awardSpecialCandies": false,
    "awardedSpecialCandyType": "Striped",
    "collectableChance": 2,
    "availableBoosters": {
        "Lollipop": false,
        "Bomb": false,
        "Switch": false,
        "ColorBomb": false
    }
})json"};

}  // namespace mw::builtin
