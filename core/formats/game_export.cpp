#include "core/formats/game_export.h"

#include "core/formats/codec/level_keys.h"
#include "core/formats/profile/game_file.h"
#include "core/model/pack.h"

namespace mw {

std::string writeGameExport(const Level& level) {
    Level whole = movedToPack(level, {});
    dropOriginal(whole);
    for (const Element* element : usedElements(level))
        if (findElement(blankLevel(level.mode, 0, 0), element->name) == element) whole.elements.push_back(*element);
    return fileText(codec::writeLevelObject(whole, codec::Form::GameExport));
}

std::string gameExportSchema() {
    return fileText(codec::levelSchema(codec::Form::GameExport));
}

}  // namespace mw
