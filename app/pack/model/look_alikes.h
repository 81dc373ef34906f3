#pragma once

#include "app/jobs/job.h"
#include "app/pack/model/open_pack.h"

namespace mw {

/// Which levels of the open pack are nearly the same as another. It looks in the background, while somebody wants to
/// know.
class LookAlikes : public QObject {
    Q_OBJECT

public:
    explicit LookAlikes(const OpenPack& pack);

    void setWanted(bool wanted);
    /// A level that this one resembles, or null. Also null while either has been edited since the last look.
    const PackLevel* of(const PackLevel& entry) const;

signals:
    void changed();

private:
    struct Pair {
        quint64 revision = 0;
        QString other;
        quint64 otherRevision = 0;

        friend bool operator==(const Pair&, const Pair&) = default;
    };

    void look();

    const OpenPack& pack_;
    bool isWanted_ = false;
    std::vector<quint64> seen_;  ///< The revisions of the levels at the last look.
    QHash<QString, Pair> pairs_;
    Job job_;
};

}  // namespace mw
