#pragma once

#include "app/tools/scene.h"

/// Animates a step from what it records, without knowing a rule.
namespace mw {

/// How far `progress` is from `from` to `to`, held between 0 and 1.
qreal phase(qreal progress, qreal from, qreal to);

/// One layer of the board, part of the way through the shown step.
void paintMovingLayer(QPainter& painter, const Scene& scene, Layer layer);
/// What explains the shown step: blasts, a link's path, and scores. They stay while the timeline stands on it.
void paintStepMarks(QPainter& painter, const Scene& scene);

/// The first `share` of a link's path, by length.
void paintLinkPath(QPainter& painter, const SceneLayout& layout, const LinkPath& path, const QColor& color,
                   qreal share = 1);

}  // namespace mw
