#pragma once

#include <QAbstractItemView>
#include <QPushButton>

#include "app/pack/model/pack_desk.h"
#include "app/widgets/commands.h"

/// The parts that the Levels panel and the overview both have.
namespace mw {

QWidget* levelFilter(PackDesk& desk, const QString& id);
/// Progress and a button to cancel, shown while a batch runs.
QWidget* batchStrip(Batch& batch, const QString& id);
/// Shown while the pack file cannot be read, unless its conflict has a banner.
QWidget* packFaultLabel(PackDesk& desk);
QPushButton* commandButton(QAction* action, const QString& text);

/// Gives a view of the levels its context menu, and the keys that mean something else on the board.
void addLevelMenuAndKeys(QAbstractItemView& view, PackDesk& desk, Commands& commands);

/// Opens a level of the pack, or says why its file cannot be read.
void openPackLevel(QWidget& parent, OpenPack& pack, const QString& listed);

}  // namespace mw
