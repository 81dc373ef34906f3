#include "app/document/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>

#include "core/formats/level_json.h"

namespace mw {
namespace {

constexpr const char* kBlockMimeType = "application/x-matchwright-block";
constexpr const char* kStampsKey = "stamps";

/// A line with a digit for each cell, 1 where it belongs to the block, and then a level file.
QByteArray encodeBlock(const Block& block) {
    QByteArray bytes;
    for (const Cell cell : block.level.board.pieces.cells()) bytes += holds(block.cells, cell) ? '1' : '0';
    return bytes + '\n' + QByteArray::fromStdString(writeLevel(block.level));
}

std::optional<Block> decodeBlock(const QByteArray& bytes) {
    const qsizetype cellCount = bytes.indexOf('\n');
    Result<LoadedLevel> loaded = readLevel(bytes.mid(cellCount + 1).toStdString());
    if (!loaded) return std::nullopt;
    Block block{std::move(loaded->level), {}};
    const std::vector<Cell> cells = block.level.board.pieces.cells();
    if (std::ssize(cells) != cellCount) return std::nullopt;
    for (qsizetype index = 0; index < cellCount; ++index)
        if (bytes[index] == '1') block.cells.push_back(cells[index]);
    return block.cells.empty() ? std::nullopt : std::optional(std::move(block));
}

void changeStamps(const std::function<void(QVariantMap&)>& change) {
    QSettings settings;
    QVariantMap stamps = settings.value(kStampsKey).toMap();
    change(stamps);
    settings.setValue(kStampsKey, stamps);
}

}  // namespace

void copyToClipboard(const Block& block) {
    auto* data = new QMimeData;
    data->setData(kBlockMimeType, encodeBlock(block));
    data->setText(QString::fromStdString(toTable(block)));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Block> blockOnClipboard(const Level& level) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && data->hasFormat(kBlockMimeType))
        if (std::optional<Block> block = decodeBlock(data->data(kBlockMimeType))) return std::move(*block);
    return parseTable(QGuiApplication::clipboard()->text().toStdString(), level);
}

std::vector<Stamp> savedStamps() {
    const QVariantMap saved = QSettings().value(kStampsKey).toMap();
    std::vector<Stamp> stamps;
    for (auto entry = saved.begin(); entry != saved.end(); ++entry)
        if (std::optional<Block> block = decodeBlock(entry->toByteArray()))
            stamps.push_back({entry.key(), std::move(*block)});
    return stamps;
}

void saveStamp(const Stamp& stamp) {
    changeStamps([&](QVariantMap& stamps) { stamps[stamp.name] = encodeBlock(stamp.block); });
}

void removeStamp(const QString& name) {
    changeStamps([&](QVariantMap& stamps) { stamps.remove(name); });
}

}  // namespace mw
