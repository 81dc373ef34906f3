#pragma once

#include <string>
#include <string_view>

#include "core/formats/import.h"

/// What the codes in another tool's cells become, and how the user's mapping overrules that.
namespace mw {

struct TileToken {
    Token token;
    Layer layer = Layer::Pieces;
};

/// A token of any layer, or a colour's name.
Result<TileToken> parseOnAnyLayer(std::string_view text, const Level& level);

/// The mapping's token for a code in any letter case, or null.
const std::string* mappedToken(std::string_view code, const ImportOptions& options);

/// Paints what the mapping says for `code`, or else `usual`, and lists the code in `loaded.tiles`. A floor or a cover
/// that the mapping puts among the pieces goes to its own layer, and the piece there is `?`.
std::optional<Error> paintCode(LoadedLevel& loaded, Cell cell, Layer layer, std::string_view code,
                               const Result<Token>& usual, const ImportOptions& options);

/// As many as are painted, and no fewer than the level has now if some tiles are dealt.
int colorsInUse(const Level& level);

/// Notes each entry of the mapping that is not in `loaded.tiles`.
void noteUnusedMapping(LoadedLevel& loaded, const ImportOptions& options);

}  // namespace mw
