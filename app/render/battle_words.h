#pragma once

#include <QStringList>

#include "core/model/level.h"
#include "core/model/turn.h"

/// What the editor calls the things of a battle, translated.
namespace mw {

QString effectName(EffectType type);
/// As it reads for a hero's skill, or for an enemy's.
QString effectTargetName(EffectTarget target, bool ofHero);
/// "Defence −30%", or "45 damage a turn".
QString lastingText(EffectType type, int amount);
/// A line for each effect.
QStringList skillLines(const Skill& skill, bool ofHero);
QString skillName(const Skill& skill);
/// "Places 3 × crate".
QString placementText(const Effect& effect);

/// As it is in the phase that it has reached.
Fighter fighterIn(const Battle& battle, const BattleState& state, Strike::Who who);
const Fighter& fighterOf(const Battle& battle, int wave, Strike::Who who);
/// Its name, with a number if it has none or shares it.
QString fighterName(const Battle& battle, int wave, Strike::Who who);

/// What a strike in a step of this kind does to its target's health. 0 if it starts a lasting effect.
qint64 healthChange(const Strike& strike, StepKind kind);
/// What it does besides, or nothing.
QString strikeText(const Strike& strike, StepKind kind);
/// "−120 ▲", where the mark shows the colour wheel's part.
QString healthChangeText(qint64 change, int advantage);

}  // namespace mw
