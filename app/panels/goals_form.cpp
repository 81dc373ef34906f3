#include <QPushButton>

#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"
#include "core/edit/goals.h"

namespace mw {
namespace {

std::vector<Choice<std::string>> targetChoices(Workspace& workspace, const Level& level, const Goal& goal) {
    std::vector<std::string> targets = goalTargets(level, goal.type);
    if (std::find(targets.begin(), targets.end(), goal.target) == targets.end()) targets.push_back(goal.target);
    std::vector<Choice<std::string>> choices;
    choices.reserve(targets.size());
    for (const std::string& target : targets) {
        const Goal shown{.type = GoalType::Collect, .target = target};
        choices.push_back(
            {target, targetName(target, level), drawnIcon([&workspace, shown](QPainter& painter, const QRectF& square) {
                 if (const Document* document = workspace.current()) document->skin().drawGoal(painter, shown, square);
             })});
    }
    return choices;
}

Binding<GoalType> goalTypeBinding(const LevelPart<Goal>& goal, std::size_t index) {
    return {goal[&Goal::type].get, [index](const Document& document, GoalType type) {
                Level level = document.level();
                level.goals[index] = withGoalType(level, level.goals[index], type);
                return level;
            }};
}

void addGoalRow(Form& form, Workspace& workspace, QWidget* list, std::size_t index) {
    const LevelPart<Goal> goal([index](Level& level, const DocumentView&) {
        return index < level.goals.size() ? &level.goals[index] : nullptr;
    });
    const auto isNot = [goal](GoalType type) -> Condition {
        return [goal, type](const Document& it) { return goal.in(it) != nullptr && goal.in(it)->type != type; };
    };
    const QString id = "goal" + QString::number(index);
    QComboBox* type =
        form.choice(id + ".type", Tr::tr("Goal"), goalTypeBinding(goal, index),
                    choicesOf<GoalType>({Tr::tr("Score"), Tr::tr("Collect"), Tr::tr("Clear"), Tr::tr("Drop")}));
    type->setFixedWidth(type->fontMetrics().horizontalAdvance(Tr::tr("Collect")) + 34);
    QComboBox* target = form.choice(
        id + ".target", Tr::tr("Goal target"), goal[&Goal::target].when(isNot(GoalType::Score)),
        [&workspace, goal](const Document& it) { return targetChoices(workspace, it.level(), *goal.in(it)); });
    NumberField* count = form.number(id + ".count", Tr::tr("Goal count"),
                                     goal[&Goal::count].when(isNot(GoalType::Clear)), 0, limits::kCount);
    count->setButtonSymbols(QAbstractSpinBox::NoButtons);
    count->setMinimumWidth(42);
    QToolButton* remove = iconButton(id + ".remove", "close", Tr::tr("Remove goal"), [&workspace, index] {
        Level level = workspace.current()->level();
        level.goals.erase(level.goals.begin() + static_cast<std::ptrdiff_t>(index));
        workspace.current()->edit(Tr::tr("Remove goal"), std::move(level));
    });
    remove->setIconSize({12, 12});
    QWidget* row = rowOf({type, target, count, remove});
    static_cast<QBoxLayout*>(row->layout())->setStretchFactor(target, 7);
    static_cast<QBoxLayout*>(row->layout())->setStretchFactor(count, 2);
    list->layout()->addWidget(row);
    form.showWhen(row, [goal](const Document& it) { return goal.in(it) != nullptr; });
}

}  // namespace

void buildGoalsForm(Form& form, Workspace& workspace) {
    QWidget* list = columnOf({}, 6);
    form.addRow({}, list);
    form.showWhen(list, [](const Document& document) { return !document.level().goals.empty(); });
    QToolButton* add = iconButton("addGoal", "add", Tr::tr("Add a goal"), [&workspace] {
        workspace.current()->edit(Tr::tr("Add goal"), withGoalAdded(workspace.current()->level()));
    });
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    form.addRow({}, rowOf({add, nullptr}));
    form.onRefresh([&form, &workspace, list, add](Document& document) {
        const std::size_t goals = document.level().goals.size();
        for (std::size_t index = list->layout()->count(); index < goals; ++index)
            addGoalRow(form, workspace, list, index);
        add->setEnabled(goals < limits::kGoals);
    });
}

}  // namespace mw
