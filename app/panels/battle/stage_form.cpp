#include "app/panels/battle/stage_form.h"

#include "app/panels/battle/skill_form.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "core/edit/skills.h"

namespace mw {
namespace {

std::size_t stageRuleCount(const Document& document) {
    return document.level().battle.stageRules.size();
}

QWidget* stageRuleRows(Form& form, Workspace& workspace, std::size_t index) {
    const LevelPart<StageRule> rule = theBattle().within<StageRule>(
        [index](Battle& it) { return index < it.stageRules.size() ? &it.stageRules[index] : nullptr; });
    const LevelPart<Effect> effect = rule.within<Effect>([](StageRule& it) { return &it; });
    const QString id = "stage" + QString::number(index);
    QComboBox* when = form.choice(id + ".when", Tr::tr("When"), rule[&StageRule::when],
                                  choicesOf<StageTime>({Tr::tr("At the start"), Tr::tr("Every turn")}));
    when->setToolTip(Tr::tr("<p>For the enemies, the start is that of each wave.</p>"));
    QComboBox* side = form.choice(id + ".side", Tr::tr("Side"), rule[&StageRule::side],
                                  choicesOf<Camp>({Tr::tr("Heroes"), Tr::tr("Enemies")}));
    const Binding<EffectType> typeOf =
        rule.bind<EffectType>([](const StageRule& it) { return it.type; },
                              [](StageRule& it, EffectType wanted) { it = withEffectType(it, wanted); });
    QComboBox* type = form.choice(id + ".type", Tr::tr("Effect"), typeOf, effectTypeChoices(false));
    NumberField* power = effectPowerField(form, id, effect);
    power->setSingleStep(1);
    power->setToolTip(Tr::tr("<p>As in a skill, but damage is a share of each one's full health.</p>"));
    QToolButton* remove = removeButton(id + ".remove", Tr::tr("Remove stage rule"), [&workspace, index] {
        const auto erase = [index](Battle& it) { it.stageRules.erase(it.stageRules.begin() + std::ptrdiff_t(index)); };
        workspace.current()->edit(Tr::tr("Remove stage rule"), theBattle().changed(*workspace.current(), erase));
    });
    return columnOf({dividerLine(), rowOf({when, side, remove}), rowOf({type, power}),
                     rowOf({nullptr, effectTurnsField(form, id, effect)})},
                    3);
}

}  // namespace

void addStageRows(Form& form, Workspace& workspace) {
    addListRows(form, stageRuleCount,
                [&form, &workspace](std::size_t index) { return stageRuleRows(form, workspace, index); });
    QToolButton* add = textButton("addStageRule", "add", Tr::tr("Add a stage rule"), [&workspace] {
        const auto append = [](Battle& it) {
            it.stageRules.push_back({{.type = EffectType::AttackDown, .power = 20}});
        };
        workspace.current()->edit(Tr::tr("Add stage rule"), theBattle().changed(*workspace.current(), append));
    });
    add->setToolTip(Tr::tr("<p>An effect on all heroes or all enemies, at the start or on every turn.</p>"));
    QWidget* row = rowOf({add, nullptr});
    form.addRow({}, row);
    form.showWhen(row, [](const Document& it) { return stageRuleCount(it) < limits::kStageRules; });
}

}  // namespace mw
