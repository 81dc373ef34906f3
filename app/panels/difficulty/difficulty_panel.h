#pragma once

#include "app/panels/advice/adviser.h"
#include "app/panels/difficulty/figure_pages.h"
#include "app/panels/difficulty/findings.h"
#include "app/panels/difficulty/searches.h"
#include "app/widgets/commands.h"

namespace mw {

/// The bot's figures, with the controls that act on them. Its commands must have been added. It fills `details`,
/// and owns it.
QWidget* difficultyPanel(Workspace& workspace, Commands& commands, Playtester& playtester, const Comparer& comparer,
                         Findings& findings, Searches& searches, Adviser& adviser, FigurePages* details);

}  // namespace mw
