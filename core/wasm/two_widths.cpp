// The module's stand-in for core/modes/widths. A wider cell set plays the same games, only slower, and the widths that
// are left out would be much of what a player downloads.
#include "core/modes/widths/match_engine.h"

namespace mw {

template <>
std::unique_ptr<Engine> createMatchEngine<Cells64>(const Level& level) {
    return createMatchEngine<Cells128>(level);
}

template <>
std::unique_ptr<Engine> createMatchEngine<Cells256>(const Level& level) {
    return createMatchEngine<CellsFull>(level);
}

template <>
std::unique_ptr<Engine> createMatchEngine<Cells512>(const Level& level) {
    return createMatchEngine<CellsFull>(level);
}

template std::unique_ptr<Engine> createMatchEngine<Cells128>(const Level& level);
template std::unique_ptr<Engine> createMatchEngine<CellsFull>(const Level& level);

}  // namespace mw
