#pragma once

#include <QWidget>

#include "app/panels/drafts/drafting.h"

namespace mw {

/// One place of the gallery: its draft's picture, figures and goals, over buttons to keep, reroll and edit it.
QWidget* draftCard(Drafting& drafting, std::size_t place, std::function<void()> reroll, std::function<void()> edit);

}  // namespace mw
