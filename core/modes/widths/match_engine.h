#pragma once

#include "core/modes/battle/battle_mode.h"
#include "core/modes/blast/blast_mode.h"
#include "core/modes/mode_engine.h"

namespace mw {

template <class Cells>
std::unique_ptr<Engine> createMatchEngine(const Level& level) {
    switch (level.mode) {
    case Mode::Swap: return std::make_unique<ModeEngine<SwapMode<Cells>>>(level);
    case Mode::Blast: return std::make_unique<ModeEngine<BlastMode<Cells>>>(level);
    case Mode::Battle: return std::make_unique<ModeEngine<BattleMode<Cells>>>(level);
    case Mode::Link: break;
    }
    return createLinkEngine(level);
}

}  // namespace mw
