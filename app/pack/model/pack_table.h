#pragma once

#include "app/pack/model/pack_desk.h"

namespace mw {

/// A row for each shown level, in the pack's order. Rates are in percent.
QByteArray packTableCsv(const PackDesk& desk);

}  // namespace mw
