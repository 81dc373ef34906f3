#pragma once

#include <QStringList>
#include <string>

namespace mw {

/// What else designers call a built-in element or one of the library, in lower case, for searches and sprites' names.
QStringList synonymsOf(const std::string& element);

}  // namespace mw
