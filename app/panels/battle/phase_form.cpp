#include "app/panels/battle/phase_form.h"

#include "app/panels/battle/skill_form.h"
#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "core/edit/skills.h"

namespace mw {
namespace {

void addRowsOfPhase(Form& form, Workspace& workspace, std::size_t index) {
    const LevelPart<Phase> phase =
        theEnemy().within<Phase>([index](Enemy& it) { return index < it.phases.size() ? &it.phases[index] : nullptr; });
    // A designer counts the phase that it starts in as the first.
    const QString number = QString::number(index + 2);
    const QString id = "phase" + number + '.';
    QToolButton* remove = removeButton(id + "remove", Tr::tr("Remove phase"), [&workspace, index] {
        const auto erase = [index](Enemy& it) { it.phases.erase(it.phases.begin() + std::ptrdiff_t(index)); };
        workspace.current()->edit(Tr::tr("Remove phase"), theEnemy().changed(*workspace.current(), erase));
    });
    QWidget* heading =
        columnOf({dividerLine(), rowOf({headingLabel(Tr::tr("Phase %1").arg(number)), nullptr, remove})}, 4);
    form.addRow({}, heading);
    form.showWhen(heading, [phase](const Document& it) { return phase.in(it) != nullptr; });
    form.add(form.number(id + "below", Tr::tr("From health"), phase[&Phase::below], 1, 99),
             Tr::tr("It begins once health is down to this share, and healing does not undo it."))
        ->setSuffix(Tr::tr(" %"));
    form.add(form.choice(id + "color", Tr::tr("Colour"), phase[&Phase::color],
                         [&workspace](const Document& it) { return colorChoices(it, workspace); }));
    form.add(form.number(id + "attack", Tr::tr("Attack"), phase[&Phase::attack], 1, limits::kCount));
    form.add(form.number(id + "defense", Tr::tr("Defence"), phase[&Phase::defense], 1, limits::kCount));
    form.add(form.number(id + "turns", Tr::tr("Attacks every"), phase[&Phase::turns], 1, limits::kCount));
    addSkillRows(form, workspace, phase.within<std::optional<Skill>>([](Phase& it) { return &it.skill; }),
                 phase[&Phase::mana], id);
}

}  // namespace

void addPhaseRows(Form& form, Workspace& workspace) {
    for (std::size_t index = 0; index < limits::kPhases; ++index) addRowsOfPhase(form, workspace, index);
    QToolButton* add = textButton("addPhase", "add", Tr::tr("Add a phase"), [&workspace] {
        const auto append = [](Enemy& it) { it.phases.push_back(nextPhaseOf(it)); };
        workspace.current()->edit(Tr::tr("Add phase"), theEnemy().changed(*workspace.current(), append));
    });
    add->setToolTip(Tr::tr("<p>Makes it a boss, with other stats and another skill once its health is low.</p>"));
    QWidget* row = rowOf({add, nullptr});
    form.addRow({}, row);
    form.showWhen(row, [](const Document& it) {
        return theEnemy().in(it) != nullptr && theEnemy().in(it)->phases.size() < limits::kPhases;
    });
}

}  // namespace mw
