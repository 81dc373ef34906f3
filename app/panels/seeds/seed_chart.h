#pragma once

#include <QWidget>

#include "app/panels/seeds/seed_survey.h"

namespace mw {

/// A bar a seed, the hardest first, across the chosen band. The band's edges drag, and a click picks a seed.
class SeedChart : public QWidget {
    Q_OBJECT

public:
    explicit SeedChart(SeedSurvey& survey);

    /// Until the user picks one, the middle one of the band. Null while no seed is measured.
    const SeedRate* picked() const;
    QPointF pointOf(std::size_t rank, double rate) const;

signals:
    void pickChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    /// The other edge of the band, if one is at this height.
    std::optional<double> edgeOpposite(qreal y) const;
    void pick(std::ptrdiff_t rank);

    SeedSurvey& survey_;
    std::optional<std::uint64_t> picked_;
    std::optional<double> stillEdge_;  ///< While the other is dragged.
};

}  // namespace mw
