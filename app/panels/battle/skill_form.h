#pragma once

#include "app/widgets/form.h"

namespace mw {

/// The rows for a skill of the chosen fighter: a stock one to start from, its name, its mana and its effects. Their
/// object names begin with `prefix`.
void addSkillRows(Form& form, Workspace& workspace, const LevelPart<std::optional<Skill>>& slot,
                  const Binding<qint64>& mana, const QString& prefix = {});

/// With or without the one that only an enemy has.
std::vector<Choice<EffectType>> effectTypeChoices(bool withPlace);
/// These two show only for the types that have such a number.
NumberField* effectPowerField(Form& form, const QString& id, const LevelPart<Effect>& effect);
NumberField* effectTurnsField(Form& form, const QString& id, const LevelPart<Effect>& effect);

}  // namespace mw
