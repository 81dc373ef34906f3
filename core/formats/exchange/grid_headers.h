#pragma once

#include "core/formats/exchange/grid_lines.h"
#include "core/formats/exchange/grid_numbers.h"

/// Tells what stands above a grid from its first row.
namespace mw {

/// Whether the first of these lines is a title or a setting. A row with a typing error in it is still mostly cells,
/// and must be refused, not skipped.
bool hasTitle(GridRows rows, const GridNumbers& numbers, const ImportOptions& options);

/// Whether it holds two or three numbers that cannot be a row like the next line.
bool hasSizeLine(GridRows rows);

}  // namespace mw
