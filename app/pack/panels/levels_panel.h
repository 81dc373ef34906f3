#pragma once

#include "app/pack/model/pack_desk.h"
#include "app/widgets/commands.h"

namespace mw {

/// The open pack's levels, or the ways to open a pack. It is built when it is first shown.
class LevelsPanel : public QWidget {
public:
    LevelsPanel(PackDesk& desk, Commands& commands);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* list();
    QWidget* invitation();

    PackDesk& desk_;
    Commands& commands_;
};

}  // namespace mw
