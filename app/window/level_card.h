#pragma once

#include <QAbstractButton>

#include "core/model/level.h"

namespace mw {

/// A button with a picture of a level over a title and a line of detail.
class LevelCard : public QAbstractButton {
public:
    LevelCard(const QString& id, Level level, const QString& title, QString detail);

    QSize sizeHint() const override { return {156, 168}; }
    QSize minimumSizeHint() const override { return {110, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Level level_;
    QString detail_;
    QImage picture_;
};

}  // namespace mw
