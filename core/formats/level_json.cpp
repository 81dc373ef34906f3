#include "core/formats/level_json.h"

#include "core/formats/codec/level_keys.h"
#include "core/formats/import.h"

namespace mw {

Result<LoadedLevel> readLevel(std::string_view bytes, const PackRef& pack) {
    auto loaded = importLevel(bytes, {.pack = pack});
    if (loaded && loaded->imported)
        return Error{"this is a " + loaded->format + ", not a level file; import converts it"};
    return loaded;
}

std::string writeLevel(const Level& level) {
    return fileText(codec::writeLevelObject(level, codec::Form::LevelFile));
}

std::string levelSchema() {
    return fileText(codec::levelSchema(codec::Form::LevelFile));
}

}  // namespace mw
