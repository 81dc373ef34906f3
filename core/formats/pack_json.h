#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/model/pack.h"

namespace mw {

struct LoadedPack {
    Pack pack;
    std::vector<std::string> notes;
    bool hadComments = false;
};

/// `base` holds where the file says nothing, and its elements and names stay unless the file has their like.
Result<LoadedPack> readPack(std::string_view bytes, const Pack& base = {});

/// The canonical text. A rule on which all modes agree is written once, and what `base` gives not at all.
std::string writePack(const Pack& pack, const Pack& base = {});

/// The JSON Schema of a pack file.
std::string packSchema();

/// What the level's file would mean if its pack were changed to `pack`: what it inherits follows, and its own settings
/// stay. It fails if the level uses an element that is gone.
Result<Level> withChangedPack(const Level& level, const PackRef& pack);

}  // namespace mw
