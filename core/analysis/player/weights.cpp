#include "core/analysis/player/weights.h"

namespace mw {
namespace {

// In the order of Weight, as fit_player prints them.
constexpr Weights kSwapWeights{{300,  900,  600,  5000, 500,  4000, 500, 2000, 200,  600,  800,   600,  500,
                                8000, 400,  250,  400,  200,  100,  800, 400,  60,   400,  24000, 10,   15,
                                900,  1000, 3000, 900,  1000, 200,  80,  800,  150,  500,  600,   1500, 200,
                                200,  30,   1,    800,  2500, 4000, 500, 8000, 3000, 3000, 250}};
constexpr Weights kBlastWeights{{300,  900, 600,  5000, 500,  4000, 500, 2000, 200,  600,  800,   600,  500,
                                 8000, 400, 250,  400,  200,  100,  800, 400,  60,   400,  24000, 5,    10,
                                 700,  900, 2000, 900,  1000, 300,  150, 800,  150,  400,  600,   1200, 200,
                                 200,  20,  20,   800,  2500, 4000, 500, 8000, 3000, 3000, 250}};
constexpr Weights kBattleWeights{{300,  900,  600,  5000, 500,  4000, 500, 2000, 200,  600,  800,   600,  500,
                                  8000, 400,  250,  400,  200,  100,  800, 400,  60,   400,  24000, 10,   15,
                                  900,  1000, 3000, 900,  1000, 200,  80,  800,  150,  500,  600,   1500, 200,
                                  200,  30,   1,    800,  2500, 4000, 500, 8000, 3000, 3000, 250}};

}  // namespace

const Weights& fittedWeights(Mode mode) {
    return hasCombat(mode) ? kBattleWeights : tapsGroups(mode) ? kBlastWeights : kSwapWeights;
}

}  // namespace mw
