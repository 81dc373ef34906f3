#include "app/panels/battle/skill_form.h"

#include "app/render/battle_words.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/edit/skills.h"

namespace mw {
namespace {

constexpr qint64 kNoSkill = -2;
constexpr qint64 kOwnSkill = -1;
constexpr int kEffectNumberWidth = 78;

LevelPart<Skill> theSkill() {
    return theFighter().within<Skill>([](Fighter& fighter) { return fighter.skill ? &*fighter.skill : nullptr; });
}

bool hasSkill(const Document& document) {
    return theSkill().in(document) != nullptr;
}

std::size_t effectCount(const Document& document) {
    return hasSkill(document) ? theSkill().in(document)->effects.size() : 0;
}

void changeSkill(Workspace& workspace, const QString& text, const std::function<void(Skill&)>& change) {
    workspace.current()->edit(text, theSkill().changed(*workspace.current(), change));
}

void addStockRow(Form& form) {
    const Binding<qint64> stock = theFighter().bind<qint64>(
        [](const Fighter& fighter) -> qint64 {
            if (!fighter.skill) return kNoSkill;
            const auto found = std::find(stockSkills().begin(), stockSkills().end(), *fighter.skill);
            return found == stockSkills().end() ? kOwnSkill : found - stockSkills().begin();
        },
        [](Fighter& fighter, qint64 choice) {
            if (choice == kNoSkill)
                fighter.skill.reset();
            else if (choice != kOwnSkill)
                fighter.skill = stockSkills()[choice];
            else if (!fighter.skill)
                fighter.skill = Skill{.effects = {Effect{}}};
        });
    std::vector<Choice<qint64>> choices{{kNoSkill, Tr::tr("None")}, {kOwnSkill, Tr::tr("Its own")}};
    for (const Skill& skill : stockSkills())
        choices.push_back({std::ssize(choices) - 2, skillName(skill), artIcon(effectArt(skill.effects.back().type))});
    form.add(
        form.choice("skill.stock", Tr::tr("Skill"), stock, choices),
        Tr::tr("A hero gains mana from tiles of its colour, and uses the skill at no cost in moves. An enemy gains "
               "mana when it is hit, and uses the skill whatever its counter says."));
}

std::vector<Choice<EffectType>> effectTypeChoices() {
    std::vector<Choice<EffectType>> choices;
    for (std::size_t index = 0; index < EnumNames<EffectType>::names.size(); ++index) {
        const auto type = static_cast<EffectType>(index);
        choices.push_back({type, effectName(type), artIcon(effectArt(type))});
    }
    return choices;
}

std::vector<Choice<EffectTarget>> effectTargetChoices(const Document& document) {
    QStringList names;
    for (std::size_t index = 0; index < EnumNames<EffectTarget>::names.size(); ++index)
        names << effectTargetName(static_cast<EffectTarget>(index), document.view().fighter->isHero);
    return choicesOf<EffectTarget>(names);
}

QWidget* effectRows(Form& form, Workspace& workspace, std::size_t index) {
    const LevelPart<Effect> effect = theSkill().within<Effect>(
        [index](Skill& skill) { return index < skill.effects.size() ? &skill.effects[index] : nullptr; });
    const QString id = "effect" + QString::number(index);
    const Binding<EffectType> typeOf =
        effect.bind<EffectType>([](const Effect& it) { return it.type; },
                                [](Effect& it, EffectType wanted) { it = withEffectType(it, wanted); });
    QComboBox* type = form.choice(id + ".type", Tr::tr("Effect"), typeOf, effectTypeChoices());
    QComboBox* target =
        form.choice(id + ".target", Tr::tr("Effect target"), effect[&Effect::target], effectTargetChoices);
    NumberField* power =
        form.number(id + ".power", Tr::tr("Effect power"), effect[&Effect::power], 0, limits::kEffectPower);
    power->setSuffix(Tr::tr(" %"));
    power->setSingleStep(5);
    power->setFixedWidth(kEffectNumberWidth);
    power->setToolTip(
        Tr::tr("<p>Damage is a share of one blow, which is worth three tiles. Healing is a share of full "
               "health. The others change the stat by this much.</p>"));
    const Condition lasts = [effect](const Document& it) { return effect.in(it) != nullptr && effect.in(it)->lasts(); };
    NumberField* turns =
        form.number(id + ".turns", Tr::tr("Effect turns"), effect[&Effect::turns].when(lasts), 1, limits::kEffectTurns);
    turns->setSuffix(Tr::tr(" turns"));
    turns->setFixedWidth(kEffectNumberWidth);
    turns->setToolTip(Tr::tr("<p>How long it lasts. A new effect of the same type takes its place.</p>"));
    QToolButton* remove = removeButton(id + ".remove", Tr::tr("Remove effect"), [&workspace, index] {
        changeSkill(workspace, Tr::tr("Remove effect"),
                    [index](Skill& skill) { skill.effects.erase(skill.effects.begin() + std::ptrdiff_t(index)); });
    });
    // A skill without effects would be no skill.
    form.showWhen(remove, [](const Document& it) { return effectCount(it) > 1; });
    return columnOf({rowOf({type, power}), rowOf({target, turns, remove})}, 3);
}

}  // namespace

void addSkillRows(Form& form, Workspace& workspace) {
    addStockRow(form);
    form.add(form.text("skill.name", Tr::tr("Skill name"), theSkill()[&Skill::name]));
    form.add(
            form.number("fighter.mana", Tr::tr("Mana"), theFighter()[&Fighter::mana].when(hasSkill), 1, limits::kCount),
            Tr::tr("What fills the bar and pays for the skill."))
        ->setSingleStep(10);
    addListRows(form, effectCount,
                [&form, &workspace](std::size_t index) { return effectRows(form, workspace, index); });
    QToolButton* add = textButton("addEffect", "add", Tr::tr("Add an effect"), [&workspace] {
        changeSkill(workspace, Tr::tr("Add effect"), [](Skill& skill) { skill.effects.emplace_back(); });
    });
    QWidget* row = rowOf({add, nullptr});
    form.addRow({}, row);
    form.showWhen(row, [](const Document& it) { return hasSkill(it) && effectCount(it) < limits::kSkillEffects; });
}

}  // namespace mw
