#include "app/io/tiled/layers.h"

#include <QByteArray>
#include <QPointF>
#include <algorithm>
#include <cmath>
#include <set>

#include "app/io/tiled/layer_data.h"
#include "core/base/text.h"
#include "core/model/element.h"
#include "core/model/limits.h"

namespace mw::tiled {
namespace {

constexpr int kFarthest = 1'000'000'000;

/// Pixels may have decimals, and in a .tmx they are text.
double pixelsAt(ObjectCursor& object, const char* key) {
    constexpr double kMostPixels = 1e5;
    const auto cursor = object.find(key);
    if (!cursor) return 0;
    bool isNumber = false;
    const double pixels = QByteArray::fromStdString(cursor->value().text).toDouble(&isNumber);
    if (!isNumber || !(std::abs(pixels) <= kMostPixels)) cursor->fail("expected a number of pixels up to 100000");
    return pixels;
}

struct TileLayer {
    JsonCursor cursor;
    std::string name;
    QPointF offset;  ///< In pixels, with those of its groups.
    std::vector<PlacedTile> tiles;
};

class LayerReader {
public:
    explicit LayerReader(const JsonCursor& map) : map_(map) {
        ObjectCursor object(map);
        const auto infinite = object.find("infinite");
        isInfinite_ = infinite && infinite->boolean();
        if (!isInfinite_) {
            width_ = object.require("width").integer(1, kFarthest);
            height_ = object.require("height").integer(1, kFarthest);
        }
        pitch_ = {pixelsAt(object, "tilewidth"), pixelsAt(object, "tileheight")};
        readGroup(object, true, {});
        if (layers_.empty()) map.fail("the map has no tile on a visible tile layer");
    }

    PaintedArea take() {
        if (isOversize()) dropBackdrops();
        PaintedArea area;
        const QPointF shared = sharedOffset();
        for (const TileLayer& layer : layers_) {
            const Cell shift = shiftOf(layer, layer.offset - shared);
            for (const PlacedTile& tile : layer.tiles)
                area.tiles.push_back({{tile.cell.row + shift.row, tile.cell.column + shift.column}, tile.id});
        }
        frame(area);
        return area;
    }

private:
    bool isOversize() const { return std::max(width_, height_) > limits::kSide; }

    void readGroup(ObjectCursor& group, bool isShown, QPointF offset) {
        if (const auto layers = group.find("layers"))
            for (const JsonCursor& layer : layers->items()) readLayer(layer, isShown, offset);
    }

    void readLayer(const JsonCursor& cursor, bool isGroupShown, QPointF offset) {
        ObjectCursor layer(cursor);
        const std::string type = lowered(trimmed(layer.require("type").text()));
        const auto nameCursor = layer.find("name");
        const std::string name = nameCursor ? nameCursor->text() : "";
        const auto visible = layer.find("visible");
        const bool isShown = isGroupShown && (!visible || visible->boolean());
        if (type != "group" && type != "tilelayer")
            return cursor.warn("dropped the layer " + excerpt(name) + ", which is no tile layer");
        offset += QPointF(pixelsAt(layer, "offsetx"), pixelsAt(layer, "offsety"));
        if (type == "group") return readGroup(layer, isShown, offset);
        // A board's own layers are often hidden just to see what is under them.
        if (!isShown && !named<Layer>(name)) return cursor.warn("dropped the hidden layer " + excerpt(name));

        TileLayer read{cursor, name, offset};
        const Encoding encoding = encodingOf(layer);
        if (const auto chunks = layer.find("chunks"))
            for (const JsonCursor& chunk : chunks->items()) readBlock(chunk, encoding, read.tiles);
        else if (!isInfinite_ || layer.find("data"))
            readBlock(cursor, encoding, read.tiles);
        if (!read.tiles.empty()) layers_.push_back(std::move(read));
    }

    /// A chunk, or the whole of a finite layer.
    void readBlock(const JsonCursor& cursor, Encoding encoding, std::vector<PlacedTile>& tiles) {
        ObjectCursor block(cursor);
        const auto place = [&](const char* key) {
            const auto value = block.find(key);
            return value ? value->integer(-kFarthest, kFarthest) : 0;
        };
        // Early maps leave out the size of a layer that is as large as they are.
        const auto side = [&](const char* key, int ofMap) {
            return ofMap > 0 && !block.find(key) ? ofMap : block.require(key).integer(1, kFarthest);
        };
        const Cell corner{place("y"), place("x")};
        const int width = side("width", width_);
        const std::uint64_t count = std::uint64_t{1} * width * side("height", height_);
        if (count > cellsLeft_)
            cursor.fail("the map's layers have more cells than the limit of " + std::to_string(kMostMapCells));
        cellsLeft_ -= count;

        const std::vector<std::uint32_t> ids = readTileIds(block.require("data"), encoding, count);
        for (int index = 0; index < std::ssize(ids); ++index)
            if (ids[index] != 0)
                tiles.push_back({{corner.row + index / width, corner.column + index % width}, ids[index]});
    }

    /// The lowest layers, if they fill the whole map with one tile or a chequer of two. Any other may be the board.
    void dropBackdrops() {
        const auto board = std::find_if(layers_.begin(), layers_.end(), [&](const TileLayer& layer) {
            std::set<std::uint32_t> ids;
            for (const PlacedTile& tile : layer.tiles) ids.insert(tile.id);
            return ids.size() > 2 || std::ssize(layer.tiles) < std::int64_t{width_} * height_;
        });
        if (board == layers_.end()) return;
        for (auto layer = layers_.begin(); layer != board; ++layer)
            layer->cursor.warn("dropped the layer " + excerpt(layer->name) + ", which fills the map as a backdrop");
        layers_.erase(layers_.begin(), board);
    }

    /// The least of the offsets, which only places the whole board on the screen.
    QPointF sharedOffset() const {
        return std::min_element(layers_.begin(), layers_.end(),
                                [](const TileLayer& one, const TileLayer& other) {
                                    return one.offset.manhattanLength() < other.offset.manhattanLength();
                                })
            ->offset;
    }

    Cell shiftOf(const TileLayer& layer, QPointF offset) const {
        if (offset.isNull()) return {};
        if (pitch_.x() < 1 || pitch_.y() < 1) layer.cursor.fail("the layer has an offset, but the map no tile size");
        const QPointF cells(offset.x() / pitch_.x(), offset.y() / pitch_.y());
        const QPoint whole = cells.toPoint();
        const std::string name = "the layer " + excerpt(layer.name);
        layer.cursor.warn(whole.isNull() ? "ignored the offset of " + name + ", which is less than half a cell"
                                         : "moved " + name + " by its offset, in columns " + std::to_string(whole.x()) +
                                               " and in rows " + std::to_string(whole.y()) +
                                               (cells == QPointF(whole) ? "" : ", to the nearest cell"));
        return {whole.y(), whole.x()};
    }

    /// The board holds every tile, and all of a map that is small enough.
    void frame(PaintedArea& area) const {
        const bool crops = isInfinite_ || isOversize();
        Cell least = crops ? area.tiles.front().cell : Cell{};
        Cell most = crops ? least : Cell{height_ - 1, width_ - 1};
        for (const PlacedTile& tile : area.tiles) {
            least = {std::min(least.row, tile.cell.row), std::min(least.column, tile.cell.column)};
            most = {std::max(most.row, tile.cell.row), std::max(most.column, tile.cell.column)};
        }
        area.origin = least;
        area.width = most.column - least.column + 1;
        area.height = most.row - least.row + 1;
        const std::string size = std::to_string(area.width) + 'x' + std::to_string(area.height);
        if (std::max(area.width, area.height) > limits::kSide)
            map_.fail("the map's tiles span " + size + " cells, and the limit is " + std::to_string(limits::kSide) +
                      " each way");
        if (isOversize())
            map_.warn("the map is larger than a board may be, so it was cropped to its tiles, " + size);
        else if (!crops && (area.width != width_ || area.height != height_))
            map_.warn("some tiles lie outside the map, so the board grew to " + size);
        for (PlacedTile& tile : area.tiles) tile.cell = {tile.cell.row - least.row, tile.cell.column - least.column};
    }

    JsonCursor map_;
    bool isInfinite_ = false;
    int width_ = 0;  ///< Both are 0 on an infinite map.
    int height_ = 0;
    QPointF pitch_;
    std::vector<TileLayer> layers_;  ///< Those that hold a tile, the lowest first.
    std::uint64_t cellsLeft_ = kMostMapCells;
};

}  // namespace

PaintedArea readLayers(const JsonCursor& map) {
    return LayerReader(map).take();
}

}  // namespace mw::tiled
