#pragma once

#include <QWidget>

#include "app/pack/model/win_rates.h"

namespace mw {

struct CurvePoint {
    int number = 0;
    QString title;
    std::optional<int> target;
    std::optional<WinRate> measured;
    bool chosen = false;
};

/// Target against measured win rate, level by level. Harder is higher, so a game's curve rises.
class CurveChart : public QWidget {
    Q_OBJECT

public:
    CurveChart();

    const std::vector<CurvePoint>& points() const { return points_; }
    void setPoints(std::vector<CurvePoint> points);
    QPointF positionOf(int index, double percent) const;

signals:
    /// By a click or a drag. Both ends are included.
    void rangePicked(int first, int last);
    void activated(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF plot() const;
    qreal pitch() const;
    int indexAt(QPointF position) const;
    void paintAxes(QPainter& painter) const;
    void paintTargets(QPainter& painter) const;
    void paintMeasured(QPainter& painter) const;
    void paintHeading(QPainter& painter) const;

    std::vector<CurvePoint> points_;
    int anchor_ = 0;
    int hovered_ = -1;
};

}  // namespace mw
