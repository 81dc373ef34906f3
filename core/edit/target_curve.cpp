#include "core/edit/target_curve.h"

#include <algorithm>
#include <cmath>

namespace mw {

std::vector<int> targetsAlong(const TargetCurve& curve, int levels) {
    std::vector<int> targets;
    for (int index = 0; index < levels; ++index) {
        double way = levels > 1 ? static_cast<double>(index) / (levels - 1) : 0;
        if (curve.bend == TargetCurve::Bend::Early) way = 1 - (1 - way) * (1 - way);
        if (curve.bend == TargetCurve::Bend::Late) way = way * way;
        const int line = static_cast<int>(std::lround(curve.first + (curve.last - curve.first) * way));
        const bool swings = curve.period > 1 && (index + 1) % curve.period == 0 && index + 1 < levels;
        targets.push_back(swings ? std::clamp(line + curve.swing, std::min(line, 1), std::max(line, 99)) : line);
    }
    return targets;
}

}  // namespace mw
