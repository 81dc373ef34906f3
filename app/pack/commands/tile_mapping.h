#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>
#include <map>

#include "core/formats/level_json.h"

namespace mw {

/// A row for each tile of some Tiled maps, to say what it becomes.
class TileMapping : public QScrollArea {
public:
    explicit TileMapping(std::function<void()> changed);

    /// Adds the rows that are missing, and shows what each tile has become. `level` says which tokens there are.
    void showTiles(const std::vector<ImportedTile>& tiles, const Level& level);
    /// What the user has chosen, for ImportOptions::tiles.
    const std::map<std::string, std::string>& chosen() const { return chosen_; }

private:
    QComboBox* addRow(const std::string& key);

    std::function<void()> changed_;
    QFormLayout* rows_;
    std::map<std::string, QComboBox*> fields_;
    std::map<std::string, std::string> chosen_;
    std::shared_ptr<const Level> level_;
};

}  // namespace mw
