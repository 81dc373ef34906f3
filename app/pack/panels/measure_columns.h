#pragma once

#include <QVariant>

#include "app/pack/model/level_measures.h"

namespace mw {

/// A column of the pack's table that shows what a playtest found.
struct MeasureColumn {
    QString title;
    QString tip;
    int width = 0;
    bool holdsNumbers = true;
    /// To sort by, or null if there is nothing to show.
    std::function<QVariant(const LevelMeasures&)> valueIn;
    /// Only where there is a value.
    std::function<QString(const LevelMeasures&)> textIn;
};

constexpr int kMeasureColumns = 8;
const std::array<MeasureColumn, kMeasureColumns>& measureColumns();

}  // namespace mw
