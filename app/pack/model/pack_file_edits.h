#pragma once

#include "app/pack/model/open_pack.h"

namespace mw {

/// Writes the pack file, as one step in the pack's history, unless some level could then not be read. Levels that lose
/// the rule for their colourless specials get coloured ones in the same step.
std::optional<Error> changePackFile(OpenPack& pack, const Pack& settings, const QString& text = {});
/// Why `changePackFile` would refuse these settings.
std::optional<Error> faultOfSettings(const OpenPack& pack, const Pack& settings);

}  // namespace mw
