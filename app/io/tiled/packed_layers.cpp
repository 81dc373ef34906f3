#include "app/io/tiled/packed_layers.h"

#include <functional>

#include "app/io/tiled/layer_data.h"
#include "core/base/text.h"
#include "core/formats/profile/file_path.h"
#include "core/formats/profile/tree_edits.h"

namespace mw::tiled {
namespace {

struct PackedLayer {
    FileNode& data;
    Encoding encoding;
    std::size_t cells;
};
using PackedVisit = std::function<void(const PackedLayer&)>;

std::optional<PackedLayer> packedLayerOf(FileNode& layer) {
    using gamefile::valueAt;
    const std::string owner = layer.isMarkupElement() ? "data." : "";
    if (valueAt(layer, owner + "encoding") != "base64") return std::nullopt;
    const std::optional<Encoding> encoding = packingNamed(valueAt(layer, owner + "compression"));
    const int width = parseDigits(valueAt(layer, "width")).value_or(0);
    const int height = parseDigits(valueAt(layer, "height")).value_or(0);
    FileNode* data = follow(layer, "data");
    if (!encoding || data == nullptr || std::max(width, height) > limits::kSide) return std::nullopt;
    return PackedLayer{*data, *encoding, static_cast<std::size_t>(width) * static_cast<std::size_t>(height)};
}

void visitPackedLayers(FileNode& node, const PackedVisit& visit) {
    if (node.kind == FileNode::Kind::Object)
        if (const std::optional<PackedLayer> layer = packedLayerOf(node)) return visit(*layer);
    for (FileNode& item : node.items) visitPackedLayers(item, visit);
}

std::string withPackedLayersVisited(std::string_view bytes, const PackedVisit& visit) {
    if (bytes.find("base64") == std::string_view::npos) return std::string(bytes);
    Result<FileTree> tree = parseFileTree(bytes, containerOf(bytes));
    if (!tree) return std::string(bytes);
    visitPackedLayers(tree->root, visit);
    return printed(*tree);
}

/// Nothing unless the layer's data is `spelled` so, and fills the layer.
std::optional<std::vector<std::uint32_t>> idsOfPacked(const PackedLayer& layer, Encoding spelled) {
    const Json text(layer.data.value());
    JsonReading reading{text};
    try {
        return readFlaggedIds(JsonCursor(reading), spelled, layer.cells);
    } catch (const ReadFailure&) {
        return std::nullopt;
    }
}

}  // namespace

std::string withLayersUnpacked(std::string_view bytes) {
    return withPackedLayersVisited(bytes, [](const PackedLayer& layer) {
        const auto ids = idsOfPacked(layer, layer.encoding);
        if (!ids) return;
        std::string list;
        for (const std::uint32_t id : *ids) list.append(list.empty() ? "" : ",").append(std::to_string(id));
        layer.data.setValue(list);
    });
}

std::string withLayersPacked(std::string_view bytes, std::string_view original) {
    // Two layers may have the same ids in other letters, so each is used once, in the file's order.
    std::multimap<std::pair<Encoding, std::vector<std::uint32_t>>, FileNode> before;
    withPackedLayersVisited(original, [&](const PackedLayer& layer) {
        if (const auto ids = idsOfPacked(layer, layer.encoding))
            before.emplace(std::pair(layer.encoding, *ids), layer.data);
    });
    return withPackedLayersVisited(bytes, [&](const PackedLayer& layer) {
        const auto ids = idsOfPacked(layer, Encoding::Csv);
        if (!ids) return;
        const auto [same, end] = before.equal_range({layer.encoding, *ids});
        if (same == end) return layer.data.setValue(packedIds(*ids, layer.encoding));
        layer.data.setValue(same->second.value());
        // Some writers of JSON escape a slash.
        if (layer.data.isText() && same->second.isText()) layer.data.text = same->second.text;
        before.erase(same);
    });
}

}  // namespace mw::tiled
