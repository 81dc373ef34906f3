#pragma once

#include <QString>
#include <optional>

#include "core/edit/block.h"

/// Blocks outside a level: on the clipboard, and kept as named stamps.
namespace mw {

/// As a block for editors, and as a tab-separated table for everything else.
void copyToClipboard(const Block& block);
/// A table is read by the mode and the elements of `level`.
Result<Block> blockOnClipboard(const Level& level);

struct Stamp {
    QString name;
    Block block;
};

std::vector<Stamp> savedStamps();
/// Replaces a stamp of the same name.
void saveStamp(const Stamp& stamp);
void removeStamp(const QString& name);

}  // namespace mw
