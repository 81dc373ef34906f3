#pragma once

#include <vector>

namespace mw {

/// Target win rates over a run of levels, in percent.
struct TargetCurve {
    enum class Bend { Straight, Early, Late };  ///< Where most of the change comes.

    int first = 90;
    int last = 40;
    Bend bend = Bend::Straight;
    int period = 0;  ///< Every so many levels one leaves the line, as a breather or a peak. 0 means never.
    int swing = 15;  ///< By so many points. Above 0 is easier.
};

/// The first and the last are as asked, and a breather or a peak is never 0 or 100 unless the line is.
std::vector<int> targetsAlong(const TargetCurve& curve, int levels);

}  // namespace mw
