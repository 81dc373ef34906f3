#pragma once

#include <QImage>
#include <QStringList>

#include "core/review/difference.h"

namespace mw {

/// A part of a review: a level before and after, one that was added or removed, or only words.
struct ReviewPart {
    struct Side {
        Level level;
        QString folder;  ///< Of its pictures.
        QString caption;
    };

    QString title;
    std::optional<Side> before;
    std::optional<Side> after;
    QStringList lines;  ///< Besides what differs between the two.
};

/// The parts under each other, each with its boards side by side and its changes marked and in words. Those that would
/// make it too tall are only counted.
QImage reviewPicture(const std::vector<ReviewPart>& parts);

}  // namespace mw
