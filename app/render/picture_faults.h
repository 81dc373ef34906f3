#pragma once

#include <QStringList>

namespace mw {

/// What is wrong with these picture files, which are named from `folder`: one is missing or unreadable, or uses a part
/// of SVG that is not drawn. Each fault is a sentence without its full stop. Safe on any thread, and a file is read
/// again only when it has changed.
QStringList pictureFaults(const QStringList& names, const QString& folder);

}  // namespace mw
