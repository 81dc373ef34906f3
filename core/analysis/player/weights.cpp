#include "core/analysis/player/weights.h"

namespace mw {
namespace {

// In the order of Weight, as fit_player prints them.
constexpr Weights kSwapWeights{{409,   1310, 604,  8276, 927,  6216, 346, 1708, 119,  363,  1198,  1751, 496,
                                11004, 350,  308,  219,  115,  88,   468, 287,  46,   382,  19427, 31,   12,
                                458,   1295, 5674, 768,  1148, 473,  88,  657,  159,  347,  520,   2085, 137,
                                294,   29,   1,    914,  2189, 2779, 526, 8367, 4673, 3132, 235}};
constexpr Weights kBlastWeights{{300,  900, 600,  5000, 500,  4000, 500, 2000, 200,  600,  800,   600,  500,
                                 8000, 400, 250,  400,  200,  100,  800, 400,  60,   400,  24000, 5,    10,
                                 700,  900, 2000, 900,  1000, 300,  150, 800,  150,  400,  600,   1200, 200,
                                 200,  20,  20,   800,  2500, 4000, 500, 8000, 3000, 3000, 250}};
constexpr Weights kBattleWeights{{409,   1310, 604,  8276, 927,  6216, 346, 1708, 119,  363,  1198,  1751, 496,
                                  11004, 350,  308,  219,  115,  88,   468, 287,  46,   382,  19427, 31,   12,
                                  458,   1295, 5674, 768,  1148, 473,  88,  657,  159,  347,  520,   2085, 137,
                                  294,   29,   1,    914,  2189, 2779, 526, 8367, 4673, 3132, 235}};

}  // namespace

const Weights& fittedWeights(Mode mode) {
    return hasCombat(mode) ? kBattleWeights : tapsGroups(mode) ? kBlastWeights : kSwapWeights;
}

}  // namespace mw
