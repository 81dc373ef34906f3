#include "core/formats/level_json.h"

#include "core/formats/import.h"
#include "core/formats/level_keys.h"

namespace mw {

Result<LoadedLevel> readLevel(std::string_view bytes) {
    auto loaded = importLevel(bytes);
    if (loaded && loaded->imported) return Error{"this is a " + loaded->format + ", not a level file"};
    return loaded;
}

std::string writeLevel(const Level& level) {
    return fileText(codec::writeLevelObject(level, codec::Form::LevelFile));
}

}  // namespace mw
