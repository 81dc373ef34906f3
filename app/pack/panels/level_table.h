#pragma once

#include <QTableView>

#include "app/pack/panels/levels_model.h"

namespace mw {

/// The pack's levels in columns that sort. Typing edits a cell, and Enter or a double click opens the level.
class LevelTable : public QTableView {
public:
    explicit LevelTable(PackDesk& desk);

    /// Shows what playtests found in place of most settings, since both would not fit.
    void showMeasures(bool shown);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    PackDesk& desk_;
    LevelsModel* model_;
};

}  // namespace mw
