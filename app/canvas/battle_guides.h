#pragma once

#include "app/tools/scene.h"

class QPainter;

namespace mw {

/// While painting: the columns in which no enemy of the wave stands.
void paintOpenColumns(QPainter& painter, const Scene& scene);
/// In the preview: a glow and the skill's name on each fighter whose mana is full.
void paintReadySkills(QPainter& painter, const Scene& scene);
/// In the preview: the stats, the skill and the effects of the fighter under the pointer.
void paintFighterDetails(QPainter& painter, const Scene& scene);

}  // namespace mw
