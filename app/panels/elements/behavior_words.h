#pragma once

#include <QString>

#include "core/model/level.h"

/// The parts of a behaviour's sentence, as its menus offer them.
namespace mw {

QString triggerWords(Trigger trigger);
QString deedWords(Deed deed);
QString reachWords(Reach reach);
/// A product's name, or its text if that names nothing.
QString productWords(const std::string& text, const Level& level);

/// "When it breaks, hit its row."
QString behaviorSentence(const Behavior& behavior, const Level& level);

}  // namespace mw
