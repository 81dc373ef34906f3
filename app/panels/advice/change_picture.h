#pragma once

#include <QImage>

#include "core/advice/suggest.h"

namespace mw {

struct ChangePicture {
    QImage image;
    QString figure;  ///< The new number, or how many are added, removed or changed. May be empty.
};

/// The one thing that a suggestion changes, since a whole board cannot be read at a card's size. Safe on any thread.
ChangePicture changePicture(const Level& before, const Suggestion& suggestion, const QString& folder, int side);

}  // namespace mw
