#include "core/modes/widths/match_engine.h"

template std::unique_ptr<mw::Engine> mw::createMatchEngine<mw::CellsFull>(const Level& level);
