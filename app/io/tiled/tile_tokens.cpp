#include "app/io/tiled/tile_tokens.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/model/pack.h"
#include "core/model/token_text.h"

namespace mw::tiled {
namespace {

/// The user's entry for a tile: by tileset and id, by id, or by type.
const std::pair<const std::string, std::string>* mappingFor(const TileInfo& tile, const ImportOptions& options) {
    const std::string id = std::to_string(tile.id);
    for (const std::string& key : {tile.tileset + ':' + id, id, tile.type})
        for (const auto& entry : options.tiles)
            if (!key.empty() && equalIgnoringCase(entry.first, key)) return &entry;
    return nullptr;
}

std::string mappingKey(const TileInfo& tile) {
    return lowered(tile.type.empty() ? tile.tileset + ':' + std::to_string(tile.id) : tile.type);
}

Result<TileToken> meaningOf(const TileInfo& tile, const ImportOptions& options, const Level& level) {
    const auto* mapping = mappingFor(tile, options);
    return parseOnAnyLayer(mapping != nullptr ? mapping->second : tile.type, level);
}

/// Unknown tiles of one type are one colour.
std::string kindOf(std::uint32_t globalId, const TileInfo& tile) {
    return tile.type.empty() ? ' ' + std::to_string(globalId) : tile.type;
}

/// The colour of each tile without a meaning. Where it can, that follows its id in its tileset, so that the maps of
/// one game agree.
std::map<std::uint32_t, int> numberByIds(const std::map<std::uint32_t, TileInfo>& unknown, const std::set<int>& taken,
                                         int most) {
    std::map<std::string, int> byKind;
    std::set<int> claimed = taken;
    bool idsFit = true;
    for (const auto& [id, tile] : unknown) {
        const int color = std::cmp_less(tile.id, most) ? static_cast<int>(tile.id) + 1 : 0;
        if (byKind.try_emplace(kindOf(id, tile), color).second)
            idsFit = idsFit && color != 0 && claimed.insert(color).second;
    }
    if (!idsFit) byKind.clear();
    std::map<std::uint32_t, int> colors;
    int last = 0;
    for (const auto& [id, tile] : unknown) {
        int& color = byKind[kindOf(id, tile)];
        if (color == 0) {
            for (++last; taken.contains(last);) ++last;
            color = last;
        }
        colors[id] = color;
    }
    return colors;
}

std::string numberingNote(const std::map<std::uint32_t, TileInfo>& unknown, std::map<std::uint32_t, int>& colors) {
    constexpr std::size_t kListed = 8;
    std::string note = "tiles with no known type became colours by id:";
    const bool spansTilesets = unknown.begin()->second.tileset != unknown.rbegin()->second.tileset;
    std::size_t count = 0;
    for (const auto& [id, tile] : unknown) {
        if (count == kListed) return note + ", and " + std::to_string(unknown.size() - kListed) + " more";
        note += (count++ == 0 ? " id " : ", id ") + std::to_string(tile.id) +
                (spansTilesets ? " of " + excerpt(tile.tileset) : "") +
                (tile.type.empty() ? "" : " (" + excerpt(tile.type) + ')') + " is " + std::to_string(colors[id]);
    }
    return note;
}

}  // namespace

int dropCoveredTiles(PaintedArea& area, std::map<std::uint32_t, TileInfo>& tiles, const ImportOptions& options,
                     const Level& level) {
    std::map<std::uint32_t, TileToken> meanings;
    for (const auto& [id, tile] : tiles) {
        const auto meaning = meaningOf(tile, options, level);
        meanings[id] = meaning ? *meaning : TileToken{Token::random()};
    }
    int dropped = 0;
    std::map<std::pair<Layer, Cell>, std::uint32_t> topmost;
    for (const PlacedTile& tile : area.tiles) {
        const TileToken& meaning = meanings[tile.id];
        const auto [place, isFirst] = topmost.try_emplace({meaning.layer, tile.cell}, tile.id);
        // A `.` may be painted on any layer, and hides nothing.
        if (isFirst || meaning.token.isEmpty()) continue;
        if (!meanings[place->second].token.isEmpty()) ++dropped;
        place->second = tile.id;
    }
    area.tiles.clear();
    std::map<std::uint32_t, TileInfo> shown;
    for (const auto& [place, id] : topmost) {
        area.tiles.push_back({place.second, id});
        shown.try_emplace(id, tiles[id]);
    }
    tiles = std::move(shown);
    return dropped;
}

Mode likeliestMode(const std::map<std::uint32_t, TileInfo>& tiles, const ImportOptions& options) {
    Mode best = Mode::Swap;
    std::size_t fewest = SIZE_MAX;
    for (const Mode mode : {Mode::Swap, Mode::Blast, Mode::Link}) {
        const Level level = blankLevel(mode, 0, 0, options.target());
        std::set<std::string> unknown;
        for (const auto& [id, tile] : tiles)
            if (!meaningOf(tile, options, level)) unknown.insert(kindOf(id, tile));
        if (std::ssize(unknown) > maxColors(mode) || unknown.size() >= fewest) continue;
        best = mode;
        fewest = unknown.size();
    }
    return best;
}

Result<std::map<std::uint32_t, TileToken>> tokensFor(const std::map<std::uint32_t, TileInfo>& tiles,
                                                     const ImportOptions& options, LoadedLevel& loaded) {
    std::map<std::uint32_t, TileToken> tokens;
    std::map<std::uint32_t, TileInfo> unknown;
    std::set<int> taken;
    auto unusedMappings = options.tiles;
    for (const auto& [id, tile] : tiles) {
        const auto meaning = meaningOf(tile, options, loaded.level);
        if (const auto* mapping = mappingFor(tile, options)) {
            if (!meaning) return Error{"in the mapping of " + excerpt(mapping->first) + ", " + meaning.error().message};
            unusedMappings.erase(mapping->first);
        }
        if (!meaning) {
            unknown[id] = tile;
            continue;
        }
        tokens[id] = *meaning;
        loaded.tiles.push_back({mappingKey(tile), toText(meaning->token, loaded.level)});
        if (meaning->token.isTile()) taken.insert(meaning->token.color);
    }
    for (const auto& mapping : unusedMappings)
        loaded.notes.push_back("no tile of the map has the type or id " + excerpt(mapping.first));
    if (unknown.empty()) return tokens;

    const Mode mode = loaded.level.mode;
    auto colors = numberByIds(unknown, taken, maxColors(mode));
    for (const auto& [id, color] : colors) {
        if (color > maxColors(mode))
            return Error{"the map has " + std::to_string(unknown.size()) + " tiles with no known type, and " +
                         std::string(nameOf(mode)) + " has " + std::to_string(maxColors(mode)) +
                         " colours; give the tiles types or a mapping"};
        tokens[id] = {Token::tile(color)};
        loaded.tiles.push_back({mappingKey(unknown[id]), std::to_string(color), true});
    }
    loaded.notes.push_back(numberingNote(unknown, colors));
    return tokens;
}

}  // namespace mw::tiled
