#pragma once

#include <QObject>

#include "app/jobs/job.h"
#include "core/analysis/seeds.h"

namespace mw {

/// Ranks one level's seeds in the background, and plays the chosen band of them afresh.
class SeedSurvey : public QObject {
    Q_OBJECT

public:
    SeedSurvey(std::shared_ptr<const Level> level, PlaytestOptions games);

    /// Goes on from the seeds that are already measured with as many games.
    void measure(int count, int runs);
    void stop();
    bool isMeasuring() const { return measuring_; }
    const std::vector<SeedRate>& ranking() const { return ranking_; }

    /// In whole percent. Until one is chosen, it lies round the level's target, or else holds the middle half.
    Interval band() const;
    void chooseBand(Interval band);
    std::vector<std::uint64_t> kept() const { return seedsWithin(ranking_, band()); }
    /// Fresh games of the kept seeds, once they are played.
    const std::optional<Report>& confirmation() const { return confirmation_; }
    CountedRate countedRateOf(const Report& report) const { return countedRate(*level_, games_, report); }

signals:
    void changed();

private:
    void confirm();

    std::shared_ptr<const Level> level_;
    PlaytestOptions games_;
    std::vector<SeedRate> ranking_;
    bool measuring_ = false;
    std::optional<Interval> chosen_;
    std::optional<Report> confirmation_;
    Job job_;
};

}  // namespace mw
