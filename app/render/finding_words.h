#pragma once

#include <QString>

#include "core/analysis/findings.h"

/// Findings in words, for the editor and the command line alike.
namespace mw {

/// "Long tail".
QString findingName(FindingKind kind);
/// "Half of the losses leave only these two cells."
QString findingText(const Finding& finding, const Level& level);
/// "212 of 431 losses".
QString evidenceText(const Finding& finding);
/// "Mostly skill".
QString rewardName(Reward reward);

}  // namespace mw
