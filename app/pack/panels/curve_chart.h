#pragma once

#include <QWidget>

#include "app/pack/model/pack_desk.h"

namespace mw {

struct CurvePoint {
    int number = 0;
    QString title;
    std::optional<int> target;
    std::optional<WinRate> measured;
    bool chosen = false;
    std::optional<RealRate> real;
};

/// Target against measured or predicted win rate, and what players really won, level by level. Harder is higher, so a
/// game's curve rises.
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
    void paintReal(QPainter& painter) const;
    /// Returns the room that is left beside it.
    QRectF paintLegend(QPainter& painter, QRectF line) const;
    void paintHeading(QPainter& painter) const;
    bool any(const std::function<bool(const CurvePoint&)>& holds) const;

    std::vector<CurvePoint> points_;
    int anchor_ = 0;
    int hovered_ = -1;
};

}  // namespace mw
