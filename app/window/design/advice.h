#pragma once

#include <QDockWidget>

#include "app/panels/advice/adviser.h"

namespace mw {

class MainWindow;

/// The part of installDifficulty that says what to change. `dock` is made later, since its panel shows these commands.
Adviser& addAdvice(MainWindow& window, QDockWidget* const& dock);

}  // namespace mw
