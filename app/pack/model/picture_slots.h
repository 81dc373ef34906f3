#pragma once

#include <QStringList>
#include <functional>

#include "core/base/result.h"
#include "core/model/pack.h"

namespace mw {

/// One thing that a game may have its own picture for.
struct PictureSlot {
    Subject type = Subject::Color;
    std::string target;
    Token token;  ///< What it stands for. Empty for a cell of the board.
    QString title;
    /// Ways in which a file may be named for it, each as words in lower case with spaces between them.
    QStringList spellings;
    /// The full path of its picture, or empty.
    QString file;
};

/// Every slot for levels like `model`, with the files that its pack gives them now, named from `folder`. Plain numbers
/// in a file's name mean link kinds in a link level, and otherwise colours.
std::vector<PictureSlot> pictureSlots(const Level& model, bool withKinds, const QString& folder);

/// The pack with its pictures as the slots have them. Files from elsewhere are copied into `folder`. `step` is
/// called before each slot, and stops the work by returning false.
Result<Pack> withPictures(Pack pack, const std::vector<PictureSlot>& places, const QString& folder,
                          const std::function<bool()>& step = {});

}  // namespace mw
