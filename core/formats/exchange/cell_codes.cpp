#include "core/formats/exchange/cell_codes.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

bool listsCode(const LoadedLevel& loaded, const std::string& key) {
    return std::any_of(loaded.tiles.begin(), loaded.tiles.end(),
                       [&](const ImportedTile& tile) { return tile.key == key; });
}

/// One mapping serves all the layers, so what makes a hole among the pieces leaves the others bare.
Result<TileToken> mappedOnLayer(const std::string& text, const Level& level, Layer layer) {
    if (layer == Layer::Pieces) return parseOnAnyLayer(text, level);
    const auto token = parseToken(text == "#" ? "." : text, level, layer);
    return token ? Result<TileToken>(TileToken{*token, layer}) : token.error();
}

}  // namespace

Result<TileToken> parseOnAnyLayer(std::string_view text, const Level& level) {
    constexpr std::array kColorWords{"red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink"};
    // A bare + cannot say which layer's element it is a part of.
    if (text.starts_with('+'))
        if (const std::optional<Layer> layer = named<Layer>(text.substr(1)); layer && layer != Layer::Rider)
            return TileToken{{.kind = Token::Kind::Part}, *layer};
    const Layer layer = hostOf(layerOfText(text, level));
    const auto token = parseToken(text, level, layer);
    if (token) return TileToken{*token, layer};
    const auto word = std::find(kColorWords.begin(), kColorWords.end(), lowered(text));
    if (word == kColorWords.end()) return token.error();
    return TileToken{Token::tile(static_cast<int>(word - kColorWords.begin()) + 1)};
}

const std::string* mappedToken(std::string_view code, const ImportOptions& options) {
    const auto entry = options.tiles.find(lowered(code));
    return entry != options.tiles.end() ? &entry->second : nullptr;
}

std::optional<Error> paintCode(LoadedLevel& loaded, Cell cell, Layer layer, std::string_view code,
                               const Result<Token>& usual, const ImportOptions& options) {
    Level& level = loaded.level;
    const std::string* mapped = mappedToken(code, options);
    const Result<TileToken> meaning = mapped != nullptr ? mappedOnLayer(*mapped, level, layer)
                                      : usual           ? Result<TileToken>(TileToken{*usual, layer})
                                                        : usual.error();
    if (std::string key = lowered(code); !listsCode(loaded, key))
        loaded.tiles.push_back({std::move(key), meaning ? toText(meaning->token, level) : "", mapped == nullptr});
    if (!meaning && options.onlyListsTiles) return std::nullopt;
    if (!meaning)
        return mapped != nullptr ? Error{"in the mapping of " + excerpt(code) + ", " + meaning.error().message}
                                 : meaning.error();
    if (meaning->layer != layer) level.board.pieces[cell] = Token::random();
    level.board.layer(meaning->layer)[cell] = meaning->token;
    return std::nullopt;
}

int colorsInUse(const Level& level) {
    int colors = 1;
    for (const Layer layer : kLayers)
        for (const Token& token : level.board.layer(layer))
            colors = std::max(colors, token.isRandom() ? level.colors : token.color);
    return colors;
}

void noteUnusedMapping(LoadedLevel& loaded, const ImportOptions& options) {
    for (const auto& entry : options.tiles)
        if (!listsCode(loaded, entry.first))
            loaded.notes.push_back("the mapping of " + excerpt(entry.first) + " applies to no cell of this " +
                                   loaded.format);
}

}  // namespace mw
