#include "core/modes/widths/match_engine.h"

template std::unique_ptr<mw::Engine> mw::createMatchEngine<mw::Cells256>(const Level& level);
