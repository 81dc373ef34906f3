#pragma once

#include <QWidget>

#include "app/widgets/commands.h"

namespace mw {

/// The preview's transport buttons, its steps, and a slider over the whole game.
class Timeline : public QWidget {
public:
    Timeline(Workspace& workspace, Commands& commands);

    void addButton(QAction* action);
};

}  // namespace mw
