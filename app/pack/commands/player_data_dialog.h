#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QTextBrowser>

#include "app/pack/model/open_pack.h"
#include "app/widgets/controls.h"
#include "core/analysis/calibration/calibrator.h"
#include "core/analysis/testers/attempt_book.h"
#include "core/formats/players/player_results.h"

namespace mw {

/// Shows the pack's calibration, and how a table of players' results or the testers' attempts would be read for a new
/// one.
class PlayerDataDialog : public QDialog {
public:
    /// What `exec` gives, besides Accepted for a fit and Rejected.
    static constexpr int kRemove = Accepted + 1;

    PlayerDataDialog(QWidget& parent, const OpenPack& pack, const AttemptBook& attempts);

    /// Those that there is data for, as they were saved when the dialog opened.
    std::vector<PlayedLevel> playedLevels() const;

private:
    QWidget* mappingForm();
    QWidget* testersButton(const AttemptBook& attempts);
    void chooseTable();
    void showTable(const QString& path, const Result<std::shared_ptr<const PlayerTable>>& table,
                   const TableMapping& guess);
    TableMapping mapping() const;
    void tally();
    void showResults(const Result<PlayerResults>& results);
    void showWaiting();

    std::vector<PackLevel> levels_;
    std::vector<LevelNames> names_;
    QString folder_;
    std::shared_ptr<const PlayerTable> table_;
    PlayerResults results_;
    bool filling_ = false;

    ElidedLabel* file_ = new ElidedLabel("players.file");
    QComboBox* kind_;
    std::array<QComboBox*, kPlayerColumns> columns_{};
    NumberField* first_;
    QFormLayout* form_ = nullptr;
    QWidget* reading_ = nullptr;
    QLabel* summary_ = plainLabel();
    QTextBrowser* remarks_ = new QTextBrowser;
    QPushButton* fit_ = nullptr;
    Job job_;
};

/// A note or an error of the core, with a capital and a full stop.
QString sentenceOf(const std::string& remark);
/// "Calibrated on 40 levels…", with the error on unseen levels.
QString calibrationText(const Calibration& calibration, qint64 levels);

}  // namespace mw
