#pragma once

#include <QAbstractItemView>
#include <QAbstractTableModel>

#include "app/pack/model/pack_desk.h"
#include "app/pack/panels/measure_columns.h"

namespace mw {

/// The shown levels of the open pack, a row each. Editing a cell is a step in the pack's history.
class LevelsModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t {
        Number,
        Name,
        Kind,
        Size,
        Colors,
        Moves,
        Target,
        Measured,
        Off,
        Players,
        TesterWins,
        TesterRating,
        Problems,
        Tags,
        File
    };
    /// The columns of `measureColumns` follow these.
    static constexpr int kFirstMeasure = File + 1;
    static constexpr int kColumns = kFirstMeasure + kMeasureColumns;

    /// It becomes the model of `view`, whose selection is then the desk's choice.
    LevelsModel(PackDesk& desk, QAbstractItemView& view);

    QString pathAt(int row) const { return paths_.value(row); }
    const PackLevel* levelAt(int row) const { return desk_.pack.find(pathAt(row)); }
    int rowOfPath(const QString& path) const { return static_cast<int>(paths_.indexOf(path)); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : kColumns; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    /// A number or a text to sort and edit by, or nothing.
    QVariant valueOf(const PackLevel& entry, int column) const;
    QString textOf(const PackLevel& entry, int column) const;
    QVariant colorOf(const PackLevel& entry, int column) const;
    QString tipOf(const PackLevel& entry) const;
    const Thumbnail* thumbnailOf(const PackLevel& entry) const;
    void relist();
    void showChoice();
    void takeChoice();

    PackDesk& desk_;
    QAbstractItemView& view_;
    QStringList paths_;
    int sortColumn_ = Number;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    bool followingChoice_ = false;
};

/// Green within WinRate::kOnTarget of the target, and plain where there is none.
QColor verdictColor(const WinRate& measured, std::optional<int> target);
QColor realColor(const RealRate& real);
QString realText(const RealRate& real);
/// A level's picture, or a mark if its file is broken.
void drawThumbnail(QPainter& painter, const QRect& square, const PackLevel& entry, Thumbnails& thumbnails);

}  // namespace mw
