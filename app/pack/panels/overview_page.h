#pragma once

#include "app/pack/model/pack_desk.h"
#include "app/widgets/commands.h"
#include "app/widgets/controls.h"

namespace mw {

class LevelTable;

class CurveChart;

/// The whole pack: its difficulty curve over a table of its levels.
class OverviewPage : public QWidget {
public:
    OverviewPage(PackDesk& desk, Commands& commands);

protected:
    /// It is built when it is first shown.
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void build();
    QWidget* heading();
    QWidget* tableBar(LevelTable& table, QWidget& elements);
    void addKeys();
    void follow();

    PackDesk& desk_;
    Commands& commands_;
    ElidedLabel* title_ = nullptr;
    ElidedLabel* summary_ = nullptr;
    CurveChart* curve_ = nullptr;
    QWidget* table_ = nullptr;
    QTimer soon_;
};

/// Its items are in the order of BotKind.
QComboBox* packBotField(const QString& id, BotKind chosen);

}  // namespace mw
