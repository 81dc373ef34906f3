#include "core/formats/profile/built_in/texts.h"

namespace mw::builtin {

const ProfileText kJellyGarden{
    R"json({
  "format": "matchwright-profile",
  "version": 1,
  "name": "jelly-garden",
  "notes": [
    "the kit's files hold no rules, so those of its game of swaps are assumed; its siblings write files much like it",
    "the kit also asks for the first star's score beside any other goal, and gives points for obstacles",
    "a latch holds its tile up, while the kit lets tiles fall through it; items enter only from the top"
  ],
  "mode": "swap",
  "rules": {"bonusScore": 0},
  "elements": [
    "moss", "latch", "acorn",
    {"name": "duckling", "hits": 0, "falls": true, "swappable": true, "exits": true, "picture": "duck"}
  ],
  "container": "text",
  "extension": "txt",
  "signs": {"MODE": "*", "SIZE": "*", "LIMIT": "*", "COLOR LIMIT": "*", "@rows[0]{ }[0]{#1}[1]": "*"},
  "settings": [
    {"key": "width", "path": "SIZE{/}[0]"},
    {"key": "height", "path": "SIZE{/}[1]"},
    {"key": "moves", "path": "LIMIT{/}[1]", "when": {"LIMIT{/}[0]": "0"}},
    {"key": "seconds", "path": "LIMIT{/}[1]", "when": {"LIMIT{/}[0]": "1"}},
    {"key": "colors", "path": "COLOR LIMIT"},
    {"key": "star1", "path": "STARS{/}[0]"},
    {"key": "star2", "path": "STARS{/}[1]"},
    {"key": "star3", "path": "STARS{/}[2]"}
  ],
  "goals": [
    {"type": "score", "when": {"MODE": "0"}, "count": "STARS{/}[0]"},
    {"type": "collect", "when": {"MODE": "1"}, "count": "COLLECT COUNT{/}[0]", "target": "COLLECT ITEMS{/}[0]",
     "targets": {"0": "", "1": "1", "2": "2", "3": "3", "4": "4", "5": "5", "6": "6"}},
    {"type": "collect", "when": {"MODE": "1"}, "count": "COLLECT COUNT{/}[1]", "target": "COLLECT ITEMS{/}[1]",
     "targets": {"0": "", "1": "1", "2": "2", "3": "3", "4": "4", "5": "5", "6": "6"}},
    {"type": "drop", "when": {"MODE": "2"}, "count": "COLLECT COUNT{/}[0]", "target": "COLLECT ITEMS{/}[0]",
     "targets": {"0": "", "1": "acorn"}},
    {"type": "drop", "when": {"MODE": "2"}, "count": "COLLECT COUNT{/}[1]", "target": "COLLECT ITEMS{/}[1]",
     "targets": {"0": "", "2": "duckling"}},
    {"type": "clear", "when": {"MODE": "3"}, "painted": ["ice"]},
    {"type": "score", "otherwise": true, "count": "STARS{/}[0]"}
  ],
  "items": {"percent": 10},
  "grids": [{"path": "@rows", "form": "nested", "line": "{ }", "parts": [{"codes": {
      "10": "?", "13": "? latch", "14": "crate", "16": "block", "17": "moss",
      "20": "? ice", "23": "? latch ice", "24": "crate ice", "26": "block ice", "27": "moss ice",
      "50": "? ice:2", "53": "? latch ice:2", "54": "crate ice:2", "56": "block ice:2", "57": "moss ice:2",
      "00": "#", "03": "#", "04": "#", "06": "#", "07": "#"}}]}]
})json",
    "MODE 0\r\nSIZE 2/2\r\nLIMIT 0/0\r\nCOLOR LIMIT 5\r\nSTARS 0/0/0\r\nCOLLECT COUNT 0/0\r\nCOLLECT ITEMS 0/0\r\n"
    "10 10\r\n10 10"};

}  // namespace mw::builtin
