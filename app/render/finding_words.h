#pragma once

#include <QLocale>
#include <QString>

#include "core/analysis/findings.h"

/// Findings in words, for the editor and the command line alike.
namespace mw {

/// "Long tail".
QString findingName(FindingKind kind);
/// "Half of the losses leave only these two cells."
QString findingText(const Finding& finding, const Level& level);
/// "212 of 431 losses". The command line's numbers are bare, and the window's are those of its locale.
QString evidenceText(const Finding& finding, const QLocale& locale = QLocale::c());
/// "Mostly skill".
QString rewardName(Reward reward);
/// Explains a strong player that wins less than the typical one. Otherwise it is empty.
QString skillRemark(const Comparison& comparison);

}  // namespace mw
