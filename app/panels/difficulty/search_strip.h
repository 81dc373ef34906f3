#pragma once

#include <QWidget>

#include "app/panels/difficulty/searches.h"

namespace mw {

/// The progress of a search with a button to cancel it, and then its result. It hides while there is neither.
QWidget* searchStrip(Searches& searches);

}  // namespace mw
