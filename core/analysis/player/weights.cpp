#include "core/analysis/player/weights.h"

namespace mw {
namespace {

// In the order of Weight, as fit_player prints them.
constexpr Weights kSwapWeights{{409,   1310, 604,  8276, 927,  6216, 346, 1708, 119,  363,  1198,  1751, 496,
                                11004, 350,  308,  219,  115,  88,   468, 287,  46,   382,  19427, 31,   12,
                                458,   1295, 5674, 768,  1148, 473,  88,  657,  159,  347,  520,   2085, 137,
                                294,   29,   1,    914,  2189, 2779, 526, 8367, 4673, 3132, 235}};
constexpr Weights kBlastWeights{{336,  948,  399,  7469, 491,  5103, 395, 3261, 145,  555,  1011,  1768, 488,
                                 9230, 418,  188,  373,  200,  112,  724, 195,  64,   237,  19799, 23,   12,
                                 462,  1112, 4665, 933,  864,  459,  123, 768,  136,  315,  968,   2522, 126,
                                 581,  18,   42,   673,  2451, 3106, 488, 6904, 4771, 3016, 308}};
constexpr Weights kBattleWeights{{263,   2168, 535,  10295, 882,  5893, 263, 1543,  166,  330,  1204,  1395, 484,
                                  10484, 295,  261,  239,   122,  63,   521, 297,   34,   480,  21553, 118,  9,
                                  322,   917,  2532, 536,   932,  433,  120, 476,   186,  332,  547,   2013, 116,
                                  384,   24,   1,    1261,  4445, 4877, 352, 12028, 4320, 4317, 139}};

}  // namespace

const Weights& fittedWeights(Mode mode) {
    return hasCombat(mode) ? kBattleWeights : tapsGroups(mode) ? kBlastWeights : kSwapWeights;
}

}  // namespace mw
