#include "core/formats/profile/built_in/texts.h"

namespace mw::builtin {

const ProfileText kLayout{R"json({
  "format": "matchwright-profile",
  "version": 1,
  "name": "layout",
  "mode": "swap",
  "colors": 6,
  "container": "json",
  "settings": [{"key": "moves", "path": "moves"}],
  "goals": [{"type": "score", "count": "targetScore"}],
  "refusesUnknownCodes": true,
  "grids": [{"path": "tiles", "form": "nested", "parts": [{"codes": {"1": "?", "0": "#"}}]}]
})json",
                          R"json({
  "tiles": [
    [1, 1],
    [1, 1]
  ],
  "targetScore": 0,
  "moves": 0
}
)json"};

}  // namespace mw::builtin
