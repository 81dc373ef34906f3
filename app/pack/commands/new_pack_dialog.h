#pragma once

#include <optional>

#include "app/document/workspace.h"
#include "core/model/pack.h"

namespace mw {

struct NewPack {
    QString folder;
    Pack pack;
    Mode mode;  ///< Of the kind of game that was chosen.
};

/// Asks for a name, a folder in or beside `parentFolder`, and a kind of game. Empty if the user cancels.
std::optional<NewPack> askAboutNewPack(QWidget& parent, Workspace& workspace, const QString& parentFolder);

}  // namespace mw
