#pragma once

#include <QByteArrayList>
#include <QString>

/// A file of lines of words that keeps what can be measured again, and so may lose its oldest lines.
namespace mw {

/// The words of each whole line, the oldest first.
QList<QByteArrayList> readCacheLines(const QString& path);
/// No word may hold a space. If the file cannot be written, the line is lost.
void appendCacheLine(const QString& path, const QByteArrayList& words);

}  // namespace mw
