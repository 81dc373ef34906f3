#include "core/formats/game_export.h"

#include <algorithm>

#include "core/formats/codec/level_keys.h"
#include "core/formats/profile/game_file.h"
#include "core/model/pack.h"

namespace mw {

std::string writeGameExport(const Level& level, int number) {
    Level whole = movedToPack(level, {});
    dropOriginal(whole);
    for (const Element* element : usedElements(level))
        if (findElement(blankLevel(level.mode, 0, 0), element->name) == element) whole.elements.push_back(*element);
    Json object = codec::writeLevelObject(whole, codec::Form::GameExport);
    if (number > 0 && object.find(codec::kNumberKey) == nullptr) {
        const auto order = std::find_if(object.items.begin(), object.items.end(),
                                        [](const Json& item) { return item.key == "order"; });
        object.items.insert(order, Json(number))->key = codec::kNumberKey;
    }
    return fileText(object);
}

std::string gameExportSchema() {
    return fileText(codec::levelSchema(codec::Form::GameExport));
}

}  // namespace mw
