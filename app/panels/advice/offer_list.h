#pragma once

#include <QWidget>

#include "app/panels/advice/adviser.h"
#include "app/tools/scene.h"

namespace mw {

/// Shows `usual`, or in its place a card for each of the adviser's offers while there are any.
QWidget* offersOr(QWidget* usual, Adviser& adviser);

/// The board as the suggestion would leave it, with all else dimmed.
void paintSuggestion(QPainter& painter, const Scene& scene, const Suggestion& suggestion);

}  // namespace mw
