#include "core/model/calibration.h"

#include <algorithm>

namespace mw {

const PlayerData* Calibration::find(std::string_view file) const {
    const auto found = std::lower_bound(levels.begin(), levels.end(), file,
                                        [](const PlayerData& data, std::string_view name) { return data.file < name; });
    return found != levels.end() && found->file == file ? &*found : nullptr;
}

void Calibration::sortLevels() {
    std::stable_sort(levels.begin(), levels.end(),
                     [](const PlayerData& first, const PlayerData& second) { return first.file < second.file; });
}

}  // namespace mw
