#include "app/pack/model/cache_file.h"

#include <QDir>

namespace mw {

QList<QByteArrayList> readCacheLines(const QString& path) {
    constexpr qint64 kMostBytes = 4 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return {};
    if (file.size() > kMostBytes) {
        file.seek(file.size() - kMostBytes / 2);
        const QByteArray newest = file.readAll();
        file.close();
        if (file.open(QIODevice::ReadWrite | QIODevice::Truncate)) file.write(newest);
        file.seek(0);
    }
    QList<QByteArrayList> lines;
    for (const QByteArray& line : file.readAll().split('\n')) {
        // A line that was cut short lacks its semicolon.
        QByteArrayList words = line.split(' ');
        if (words.takeLast() == ";") lines << words;
    }
    return lines;
}

void appendCacheLine(const QString& path, const QByteArrayList& words) {
    // Only appending lets two editors share the file.
    QDir().mkpath(QFileInfo(path).path());
    if (QFile file(path); file.open(QIODevice::Append)) file.write('\n' + words.join(' ') + " ;");
}

}  // namespace mw
