#include "app/panels/battle/skill_form.h"

#include "app/panels/elements/behavior_words.h"
#include "app/panels/sections.h"
#include "app/render/battle_words.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/edit/elements.h"
#include "core/edit/skills.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

constexpr qint64 kNoSkill = -2;
constexpr qint64 kOwnSkill = -1;
constexpr int kEffectNumberWidth = 78;

Condition effectIs(const LevelPart<Effect>& effect, bool (*test)(const Effect&)) {
    return [effect, test](const Document& it) { return effect.in(it) != nullptr && test(*effect.in(it)); };
}

std::size_t effectCount(const LevelPart<Skill>& skill, const Document& document) {
    return skill.in(document) != nullptr ? skill.in(document)->effects.size() : 0;
}

void addStockRow(Form& form, const LevelPart<std::optional<Skill>>& slot, const QString& prefix) {
    const Binding<qint64> stock = slot.bind<qint64>(
        [](const std::optional<Skill>& skill) -> qint64 {
            if (!skill) return kNoSkill;
            const auto found = std::find(stockSkills().begin(), stockSkills().end(), *skill);
            return found == stockSkills().end() ? kOwnSkill : found - stockSkills().begin();
        },
        [](std::optional<Skill>& skill, qint64 choice) {
            if (choice == kNoSkill)
                skill.reset();
            else if (choice != kOwnSkill)
                skill = stockSkills()[choice];
            else if (!skill)
                skill = Skill{.effects = {Effect{}}};
        });
    std::vector<Choice<qint64>> choices{{kNoSkill, Tr::tr("None")}, {kOwnSkill, Tr::tr("Its own")}};
    for (const Skill& skill : stockSkills())
        choices.push_back({std::ssize(choices) - 2, skillName(skill), artIcon(effectArt(skill.effects.back().type))});
    form.add(
        form.choice(prefix + "skill.stock", Tr::tr("Skill"), stock, choices),
        Tr::tr("A hero gains mana from tiles of its colour, and uses the skill at no cost in moves. An enemy gains "
               "mana when it is hit, and uses the skill whatever its countdown says."));
}

std::vector<Choice<EffectTarget>> effectTargetChoices(const Document& document, const Effect& effect) {
    if (effect.type == EffectType::Revive)
        return {
            {effect.target == EffectTarget::AllAllies ? EffectTarget::Ally : effect.target, Tr::tr("The first fallen")},
            {EffectTarget::AllAllies, Tr::tr("All the fallen")}};
    QStringList names;
    for (std::size_t index = 0; index < EnumNames<EffectTarget>::names.size(); ++index)
        names << effectTargetName(static_cast<EffectTarget>(index), document.view().fighter->isHero);
    return choicesOf<EffectTarget>(names);
}

/// What a file says stays on offer.
std::vector<Choice<std::string>> placedChoices(Workspace& workspace, const Level& level, const std::string& current) {
    std::vector<std::string> texts;
    for (const Element* element : availableElements(level)) texts.push_back(element->name);
    for (const Token& piece : commonPieces(level))
        if (piece.element.empty()) texts.push_back(toText(piece, level));
    if (std::find(texts.begin(), texts.end(), current) == texts.end()) texts.push_back(current);
    std::vector<Choice<std::string>> choices;
    choices.reserve(texts.size());
    for (const std::string& text : texts)
        choices.push_back({text, productWords(text, level), tokenIcon(workspace, productOf(text, level))});
    return choices;
}

QWidget* effectRows(Form& form, Workspace& workspace, const LevelPart<Skill>& skill, std::size_t index,
                    const QString& id) {
    const LevelPart<Effect> effect =
        skill.within<Effect>([index](Skill& it) { return index < it.effects.size() ? &it.effects[index] : nullptr; });
    const Condition places = effectIs(effect, [](const Effect& it) { return it.type == EffectType::Place; });
    const Binding<EffectType> typeOf =
        effect.bind<EffectType>([](const Effect& it) { return it.type; },
                                [](Effect& it, EffectType wanted) { it = withEffectType(it, wanted); });
    QComboBox* type = form.choice(id + ".type", Tr::tr("Effect"), typeOf, [places](const Document& it) {
        return effectTypeChoices(!it.view().fighter->isHero || places(it));
    });
    QComboBox* target =
        form.choice(id + ".target", Tr::tr("Effect target"), effect[&Effect::target].when(std::not_fn(places)),
                    [effect](const Document& it) { return effectTargetChoices(it, *effect.in(it)); });
    NumberField* power = effectPowerField(form, id, effect);
    power->setToolTip(
        Tr::tr("<p>Damage is a share of one blow, which is worth three tiles. Healing, a shield and revival are "
               "shares of full health, mana of the bar, and a counter of the hit. The others change the stat by "
               "this much.</p>"));
    NumberField* count = form.number(id + ".count", Tr::tr("How many it places"), effect[&Effect::count].when(places),
                                     1, limits::kCells);
    count->setPrefix(QStringLiteral("× "));
    count->setFixedWidth(kEffectNumberWidth);
    QComboBox* piece = form.choice(id + ".piece", Tr::tr("What it places"), effect[&Effect::piece].when(places),
                                   [&workspace, effect](const Document& it) {
                                       return placedChoices(workspace, it.level(), effect.in(it)->piece);
                                   });
    QCheckBox* columns =
        form.flag(id + ".ownColumns", Tr::tr("Only in its own columns"), effect[&Effect::ownColumns].when(places));
    QToolButton* remove = removeButton(id + ".remove", Tr::tr("Remove effect"), [&workspace, skill, index] {
        const auto erase = [index](Skill& it) { it.effects.erase(it.effects.begin() + std::ptrdiff_t(index)); };
        workspace.current()->edit(Tr::tr("Remove effect"), skill.changed(*workspace.current(), erase));
    });
    // A skill without effects would be no skill.
    form.showWhen(remove, [skill](const Document& it) { return effectCount(skill, it) > 1; });
    return columnOf(
        {rowOf({type, power, count}), rowOf({target, piece, effectTurnsField(form, id, effect), remove}), columns}, 3);
}

}  // namespace

std::vector<Choice<EffectType>> effectTypeChoices(bool withPlace) {
    std::vector<Choice<EffectType>> choices;
    for (std::size_t index = 0; index < EnumNames<EffectType>::names.size(); ++index)
        if (const auto type = static_cast<EffectType>(index); type != EffectType::Place || withPlace)
            choices.push_back({type, effectName(type), artIcon(effectArt(type))});
    return choices;
}

NumberField* effectPowerField(Form& form, const QString& id, const LevelPart<Effect>& effect) {
    const Condition hasPower = effectIs(effect, [](const Effect& it) { return it.hasPower(); });
    NumberField* power = form.number(id + ".power", Tr::tr("Effect power"), effect[&Effect::power].when(hasPower), 0,
                                     limits::kEffectPower);
    power->setSuffix(Tr::tr(" %"));
    power->setSingleStep(5);
    power->setFixedWidth(kEffectNumberWidth);
    return power;
}

NumberField* effectTurnsField(Form& form, const QString& id, const LevelPart<Effect>& effect) {
    const Condition lasts = effectIs(effect, [](const Effect& it) { return it.lasts(); });
    NumberField* turns =
        form.number(id + ".turns", Tr::tr("Effect turns"), effect[&Effect::turns].when(lasts), 1, limits::kEffectTurns);
    turns->setSuffix(Tr::tr(" turns"));
    turns->setFixedWidth(kEffectNumberWidth);
    turns->setToolTip(Tr::tr("<p>How long it lasts. A new effect of the same type takes its place.</p>"));
    return turns;
}

void addSkillRows(Form& form, Workspace& workspace, const LevelPart<std::optional<Skill>>& slot,
                  const Binding<qint64>& mana, const QString& prefix) {
    const LevelPart<Skill> skill = slot.within<Skill>([](std::optional<Skill>& it) { return it ? &*it : nullptr; });
    const Condition hasSkill = [skill](const Document& it) { return skill.in(it) != nullptr; };
    addStockRow(form, slot, prefix);
    form.add(form.text(prefix + "skill.name", Tr::tr("Skill name"), skill[&Skill::name]));
    form.add(form.number(prefix + "fighter.mana", Tr::tr("Mana"), mana.when(hasSkill), 1, limits::kCount),
             Tr::tr("What fills the bar and pays for the skill."))
        ->setSingleStep(10);
    addListRows(
        form, [skill](const Document& it) { return effectCount(skill, it); },
        [&form, &workspace, skill, prefix](std::size_t index) {
            return effectRows(form, workspace, skill, index, prefix + "effect" + QString::number(index));
        });
    QToolButton* add = textButton(prefix + "addEffect", "add", Tr::tr("Add an effect"), [&workspace, skill] {
        workspace.current()->edit(Tr::tr("Add effect"),
                                  skill.changed(*workspace.current(), [](Skill& it) { it.effects.emplace_back(); }));
    });
    QWidget* row = rowOf({add, nullptr});
    form.addRow({}, row);
    form.showWhen(row, [skill, hasSkill](const Document& it) {
        return hasSkill(it) && effectCount(skill, it) < limits::kSkillEffects;
    });
}

}  // namespace mw
