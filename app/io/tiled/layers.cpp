#include "app/io/tiled/layers.h"

#include <algorithm>

#include "app/io/tiled/layer_data.h"
#include "core/base/text.h"
#include "core/model/element.h"
#include "core/model/limits.h"

namespace mw::tiled {
namespace {

constexpr int kFarthest = 1'000'000'000;

class LayerReader {
public:
    explicit LayerReader(const JsonCursor& map) {
        ObjectCursor object(map);
        const auto infinite = object.find("infinite");
        isInfinite_ = infinite && infinite->boolean();
        if (!isInfinite_) {
            area_.width = object.require("width").integer(1, limits::kSide);
            area_.height = object.require("height").integer(1, limits::kSide);
        }
        readGroup(object, true);
        if (area_.tiles.empty()) map.fail("the map has no tile on a visible tile layer");
        if (isInfinite_) crop(map);
    }

    PaintedArea take() { return std::move(area_); }

private:
    void readGroup(ObjectCursor& group, bool isShown) {
        if (const auto layers = group.find("layers"))
            for (const JsonCursor& layer : layers->items()) readLayer(layer, isShown);
    }

    void readLayer(const JsonCursor& cursor, bool isGroupShown) {
        ObjectCursor layer(cursor);
        const std::string type = lowered(trimmed(layer.require("type").text()));
        const auto nameCursor = layer.find("name");
        const std::string name = nameCursor ? nameCursor->text() : "";
        const auto visible = layer.find("visible");
        const bool isShown = isGroupShown && (!visible || visible->boolean());
        if (type == "group") return readGroup(layer, isShown);
        if (type != "tilelayer") return cursor.warn("dropped the layer " + excerpt(name) + ", which is no tile layer");
        // A board's own layers are often hidden just to see what is under them.
        if (!isShown && !named<Layer>(name)) return cursor.warn("dropped the hidden layer " + excerpt(name));

        const Encoding encoding = encodingOf(layer);
        const auto chunks = layer.find("chunks");
        if (!chunks && (!isInfinite_ || layer.find("data"))) return readBlock(cursor, encoding);
        if (chunks)
            for (const JsonCursor& chunk : chunks->items()) readBlock(chunk, encoding);
    }

    /// A chunk, or the whole of a finite layer.
    void readBlock(const JsonCursor& cursor, Encoding encoding) {
        ObjectCursor block(cursor);
        const auto offset = [&](const char* key) {
            const auto value = block.find(key);
            return value ? value->integer(-kFarthest, kFarthest) : 0;
        };
        const Cell corner{offset("y"), offset("x")};
        const int width = block.require("width").integer(1, kFarthest);
        const std::uint64_t count = std::uint64_t{1} * width * block.require("height").integer(1, kFarthest);
        if (count > cellsLeft_)
            cursor.fail("the map's layers have more cells than the limit of " + std::to_string(kMostMapCells));
        cellsLeft_ -= count;

        const std::vector<std::uint32_t> ids = readTileIds(block.require("data"), encoding, count);
        for (int index = 0; index < std::ssize(ids); ++index) {
            if (ids[index] == 0) continue;
            const Cell cell{corner.row + index / width, corner.column + index % width};
            if (!isInfinite_ &&
                (std::min(cell.row, cell.column) < 0 || cell.row >= area_.height || cell.column >= area_.width))
                cursor.fail("the layer has a tile outside the map");
            area_.tiles.push_back({cell, ids[index]});
        }
    }

    void crop(const JsonCursor& map) {
        Cell least = area_.tiles.front().cell;
        Cell most = least;
        for (const PlacedTile& tile : area_.tiles) {
            least = {std::min(least.row, tile.cell.row), std::min(least.column, tile.cell.column)};
            most = {std::max(most.row, tile.cell.row), std::max(most.column, tile.cell.column)};
        }
        area_.origin = least;
        area_.width = most.column - least.column + 1;
        area_.height = most.row - least.row + 1;
        if (std::max(area_.width, area_.height) > limits::kSide)
            map.fail("the map's tiles span " + std::to_string(area_.width) + 'x' + std::to_string(area_.height) +
                     " cells, and the limit is " + std::to_string(limits::kSide) + " each way");
        for (PlacedTile& tile : area_.tiles) tile.cell = {tile.cell.row - least.row, tile.cell.column - least.column};
    }

    PaintedArea area_;
    bool isInfinite_ = false;
    std::uint64_t cellsLeft_ = kMostMapCells;
};

}  // namespace

PaintedArea readLayers(const JsonCursor& map) {
    return LayerReader(map).take();
}

}  // namespace mw::tiled
