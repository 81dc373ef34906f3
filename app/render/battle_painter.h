#pragma once

#include "app/render/scene_layout.h"
#include "app/render/skin.h"
#include "app/render/theme.h"
#include "core/model/snapshot.h"

namespace mw {

/// The three lines over the board, without their enemies.
void paintLanes(QPainter& painter, const SceneLayout& layout, const Theme& theme);

/// Without a state, a fighter is drawn as it starts.
void paintEnemy(QPainter& painter, const Enemy& enemy, const FighterState* state, const QRectF& card, const Skin& skin);
void paintHero(QPainter& painter, const Hero& hero, const FighterState* state, const QRectF& card, const Skin& skin);

/// The enemies of one wave, if it exists, and the heroes in a row with room for `heroSlots`.
void paintFighters(QPainter& painter, int wave, const BattleState* state, int heroSlots, const SceneLayout& layout,
                   const Skin& skin);

}  // namespace mw
