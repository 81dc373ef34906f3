#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/widgets/field_words.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/edit/convert.h"
#include "core/model/rule_fields.h"
#include "core/rules/scoring.h"

namespace mw {
namespace {

/// A radius, shown as the side of the square that it gives.
std::vector<Choice<qint64>> squareChoices(int mostRadius) {
    std::vector<Choice<qint64>> sizes;
    for (int cells = 0; cells <= mostRadius; ++cells) sizes.push_back({cells, Tr::tr("%1 × %1").arg(2 * cells + 1)});
    return sizes;
}

/// Colourless specials that are painted cannot outlast their rule.
template <class T>
Binding<T> keepingTokensValid(const Binding<T>& rule) {
    return {rule.get, [with = rule.with](const Document& it, const T& value) {
                Level level = with(it, value);
                if (it.level().rules.colorlessSpecials && !level.rules.colorlessSpecials)
                    level = refitted(std::move(level));
                return level;
            }};
}

template <class T>
QWidget* ruleField(Form& form, const Field<Rules>& field, const Binding<T>& binding) {
    const QString id = QStringLiteral("rules.") + field.key;
    if constexpr (std::is_same_v<T, bool>) {
        return form.flag(id, labelOf(field), binding);
    } else if constexpr (std::is_enum_v<T>) {
        std::vector<Choice<T>> choices = choicesOf<T>(wordsOf(field));
        if constexpr (std::is_same_v<T, Direction>)
            for (Choice<T>& choice : choices) choice.icon = themedIcon(nameOf(choice.value).data());
        return form.choice(id, labelOf(field), binding, choices);
    } else {
        if (field.content == Content::Radius)
            return form.choice(id, labelOf(field), binding, squareChoices(field.range.most));
        NumberField* number = form.number(id, labelOf(field), binding, field.range.least, field.range.most);
        number->setSpecialValueText(wordsOf(field).value(0));
        if (QLatin1String(field.key).endsWith(QLatin1String("Seconds"))) number->setSuffix(Tr::tr(" s"));
        return number;
    }
}

/// What few levels change, so that a folded section can hold it.
bool isVariant(const Field<Rules>& field) {
    return field.isAdded() || field.content == Content::Radius;
}

void addRules(Form& form, Topic topic, bool variants, const Condition& shown) {
    forEachFieldIn<Rules>(topic, [&](const Field<Rules>& field, auto member) {
        if (topic == Topic::Specials && isVariant(field) != variants) return;
        const Condition matters = [field, shown](const Document& it) {
            const Level& level = it.level();
            if (field.mechanic == Mechanic::FlyerTargets && level.rules.flyerTargets == 1 &&
                !mechanicsOf(level).has(Mechanic::Flyers))
                return false;
            return field.suits(level.mode) && (field.when == nullptr || field.when(level.rules)) &&
                   (!shown || shown(it));
        };
        form.add(ruleField(form, field, keepingTokensValid(theRules()[member]).when(matters)), helpOf(field));
    });
}

}  // namespace

void addRuleRows(Form& form, Topic topic, const Condition& shown) {
    addRules(form, topic, false, shown);
}

void buildRulesForm(Form& form, Workspace& /*workspace*/) {
    addRuleRows(form, Topic::Rules);
}

void buildSpecialsForm(Form& form, Workspace& /*workspace*/) {
    addRuleRows(form, Topic::Specials);
}

void buildFiringForm(Form& form, Workspace& /*workspace*/) {
    addRules(form, Topic::Specials, true, {});
}

void buildScoringForm(Form& form, Workspace& /*workspace*/) {
    addRuleRows(form, Topic::Scoring);
    QLabel* examples = noteLabel();
    examples->setObjectName("scoreExamples");
    form.addRow({}, examples);
    form.onRefresh([examples](const Document& document) {
        const auto points = [&](int tiles) { return numberText(groupScore(document.level().rules, tiles, 1)); };
        examples->setText(linksPairs(document.level().mode)
                              ? Tr::tr("A pair scores %1.").arg(points(2))
                              : Tr::tr("3 tiles: %1 · 5 tiles: %2 · 9 tiles: %3").arg(points(3), points(5), points(9)));
    });
}

}  // namespace mw
