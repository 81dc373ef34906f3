#pragma once

#include "app/pack/model/picture_slots.h"

namespace mw {

/// The picture files among `paths`, and in the folders among them at any depth, in order of their paths.
struct Sprites {
    QStringList files;
    bool isCutShort = false;  ///< There were too many to look at.
};
Sprites findSprites(const QStringList& paths);

/// "gem", "red" and "2" for `GemRed_02@2x`.
QStringList nameWords(QString name);

/// Puts each file in the slot that its name, with its folder's if need be, spells best. A name that also speaks of
/// something else, as `red_bomb` does for the colour red, does not fit. No slot gets two files, nor a file two slots.
void matchSprites(std::vector<PictureSlot>& places, const QStringList& files);

}  // namespace mw
