#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>

#include "app/pack/commands/folder_field.h"
#include "app/pack/commands/tile_mapping.h"
#include "app/pack/model/open_pack.h"
#include "app/widgets/controls.h"

namespace mw {

/// Shows what some files of other tools will become, and what is lost on the way, before anything is written.
class ImportDialog : public QDialog {
public:
    enum class Into : std::uint8_t { Tabs, ThisPack, NewPack };
    struct Source {
        QString path;
        Result<LoadedLevel> loaded = Error{};
        std::vector<ImportedTile> tiles;  ///< Known even where the map cannot be read as it is.
    };

    ImportDialog(QWidget& parent, const OpenPack& pack, const QStringList& paths);

    const std::vector<Source>& sources() const { return sources_; }
    Into into() const { return static_cast<Into>(into_->currentData().toInt()); }
    QString folder() const { return folder_->path(); }

protected:
    /// Enter in a tile's field only confirms that tile.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* destinationRow(const QStringList& paths);
    void readAll();
    void showCurrent();

    const OpenPack& pack_;
    std::vector<Source> sources_;
    QListWidget* files_ = new QListWidget;
    QLabel* picture_ = plainLabel();
    ElidedLabel* summary_ = new ElidedLabel("import.summary");
    QTextBrowser* remarks_ = new QTextBrowser;
    QComboBox* mode_;
    QComboBox* into_;
    FolderField* folder_ = nullptr;
    TileMapping* mapping_;
    QWidget* mappingBox_ = nullptr;
    QPushButton* goAhead_ = nullptr;
};

}  // namespace mw
