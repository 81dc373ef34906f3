#pragma once

#include "core/modes/battle/battle_mode.h"
#include "core/modes/blast/blast_mode.h"
#include "core/modes/mode_engine.h"

namespace mw {

template <class Cells>
std::unique_ptr<Engine> createMatchEngine(const Level& level) {
    if (level.mode == Mode::Blast) return std::make_unique<ModeEngine<BlastMode<Cells>>>(level);
    if (level.mode == Mode::Battle) return std::make_unique<ModeEngine<BattleMode<Cells>>>(level);
    return std::make_unique<ModeEngine<SwapMode<Cells>>>(level);
}

}  // namespace mw
