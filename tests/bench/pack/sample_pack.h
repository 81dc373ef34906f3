#pragma once

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace mw {

/// Copies of the sample levels, which the system then has in its file cache.
struct SamplePack : QTemporaryDir {
    explicit SamplePack(qint64 levels) {
        const QFileInfoList samples = QDir(MATCHWRIGHT_SOURCE_DIR "/resources/samples").entryInfoList({"*.json"});
        for (qint64 index = 0; index < levels; ++index)
            QFile::copy(samples[index % samples.size()].filePath(), filePath(QString("level%1.json").arg(index)));
    }
};

/// The most memory that this program has had so far, or 0 where that is not known.
inline double peakMiB() {
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
#else
    return 0;
#endif
}

}  // namespace mw
