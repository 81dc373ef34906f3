#pragma once

#include <QString>

#include "core/model/level.h"

namespace mw {

/// How an element plays, in a few sentences.
QString elementSummary(const Element& element, const Level& level);

/// Why the name cannot be used, or nothing. `replaced` is the element's name so far, if it has one.
QString elementNameFault(const std::string& name, const std::string& replaced, const Level& level);

}  // namespace mw
