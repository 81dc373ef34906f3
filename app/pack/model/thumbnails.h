#pragma once

#include <QCache>
#include <QImage>
#include <deque>

#include "app/jobs/job.h"
#include "app/pack/model/pack_listing.h"

namespace mw {

/// What is worked out in the background about a level once it comes into sight.
struct Thumbnail {
    QImage picture;
    int errors = 0;
    int warnings = 0;
    QStringList problems;
    quint64 revision = 0;
    int artEdition = 0;
};

class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int kSide = 44;

    /// Null at first, and out of date for a moment after an edit. It asks for what is missing.
    const Thumbnail* of(const PackLevel& entry, qreal pixelRatio);

signals:
    void arrived();

private:
    void startNext();

    QCache<QString, Thumbnail> made_{1'500};
    /// The newest first: what was scrolled past matters least.
    std::deque<PackLevel> wanted_;
    quint64 underWay_ = 0;
    qreal pixelRatio_ = 1;
    Job job_;
};

}  // namespace mw
