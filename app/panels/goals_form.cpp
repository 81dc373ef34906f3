#include <QPushButton>

#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/edit/elements.h"
#include "core/edit/goals.h"
#include "core/edit/library.h"

namespace mw {
namespace {

std::vector<Choice<std::string>> goalChoices(Workspace& workspace, const Level& level, const Goal& goal) {
    std::vector<std::string> targets = goalTargets(level, goal.type);
    if (std::find(targets.begin(), targets.end(), goal.target) == targets.end()) targets.push_back(goal.target);
    return targetChoices(workspace, level, targets);
}

Binding<GoalType> goalTypeBinding(const LevelPart<Goal>& goal, std::size_t index) {
    return {goal[&Goal::type].get, [index](const Document& document, GoalType type) {
                Level level = document.level();
                if (type == GoalType::Drop && goalTargets(level, type).empty()) {
                    Element item = libraryElements("acorn").front();
                    item.name = freeElementName(level, item.name);
                    level = withElement(std::move(level), item);
                }
                if (type == GoalType::Cover && goalTargets(level, type).empty()) {
                    Element coat = libraryElements("jam").front();
                    coat.name = freeElementName(level, coat.name);
                    level = withElement(std::move(level), coat);
                }
                level.goals[index] = withGoalType(level, level.goals[index], type);
                return level;
            }};
}

QWidget* goalRow(Form& form, Workspace& workspace, std::size_t index) {
    const LevelPart<Goal> goal([index](Level& level, const DocumentView&) {
        return index < level.goals.size() ? &level.goals[index] : nullptr;
    });
    const auto isNot = [goal](GoalType type) -> Condition {
        return [goal, type](const Document& it) { return goal.in(it) != nullptr && goal.in(it)->type != type; };
    };
    const QString id = "goal" + QString::number(index);
    QComboBox* type = form.choice(
        id + ".type", Tr::tr("Goal"), goalTypeBinding(goal, index),
        choicesOf<GoalType>({Tr::tr("Score"), Tr::tr("Collect"), Tr::tr("Clear"), Tr::tr("Drop"), Tr::tr("Cover")}));
    type->setFixedWidth(type->fontMetrics().horizontalAdvance(Tr::tr("Collect")) + 34);
    QComboBox* target = form.choice(
        id + ".target", Tr::tr("Goal target"), goal[&Goal::target].when(isNot(GoalType::Score)),
        [&workspace, goal](const Document& it) { return goalChoices(workspace, it.level(), *goal.in(it)); });
    NumberField* count =
        form.number(id + ".count", Tr::tr("Goal count"),
                    goal[&Goal::count].when(isNot(GoalType::Clear)).when(isNot(GoalType::Cover)), 0, limits::kCount);
    count->setButtonSymbols(QAbstractSpinBox::NoButtons);
    count->setMinimumWidth(42);
    form.onRefresh([goal, count](const Document& it) {
        const QString none = goal.in(it) != nullptr && goal.in(it)->type == GoalType::Drop ? Tr::tr("All") : QString();
        if (count->specialValueText() != none) count->setSpecialValueText(none);
    });
    QToolButton* remove = removeButton(id + ".remove", Tr::tr("Remove goal"), [&workspace, index] {
        Level level = workspace.current()->level();
        level.goals.erase(level.goals.begin() + static_cast<std::ptrdiff_t>(index));
        workspace.current()->edit(Tr::tr("Remove goal"), std::move(level));
    });
    for (QWidget* field : std::initializer_list<QWidget*>{type, target, count}) form.addEntryField(index, field);
    QWidget* row = rowOf({type, target, count, remove});
    static_cast<QBoxLayout*>(row->layout())->setStretchFactor(target, 7);
    static_cast<QBoxLayout*>(row->layout())->setStretchFactor(count, 2);
    return row;
}

void addStarsRow(Form& form) {
    QWidget* row = rowOf({});
    const QStringList names{Tr::tr("Score for one star"), Tr::tr("Score for two stars"),
                            Tr::tr("Score for three stars")};
    for (int star = 0; star < names.size(); ++star) {
        const Binding<qint64> score = theLevel().bind<qint64>(
            [star](const Level& level) { return level.stars[star]; },
            [star](Level& level, qint64 points) { level.stars[star] = static_cast<int>(points); });
        NumberField* field = form.number("stars" + QString::number(star + 1), names[star], score, 0, limits::kCount);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setSpecialValueText(QString(star + 1, QChar(u'★')));
        field->setSingleStep(100);
        field->setMinimumWidth(42);
        field->setToolTip(names[star]);
        row->layout()->addWidget(field);
    }
    form.addRow(Tr::tr("Stars"), row, Tr::tr("The scores that a win needs for one, two and three stars."));
}

}  // namespace

std::vector<Choice<std::string>> targetChoices(Workspace& workspace, const Level& level,
                                               const std::vector<std::string>& targets) {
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

void buildGoalsForm(Form& form, Workspace& workspace) {
    addListRows(
        form, [](const Document& it) { return it.level().goals.size(); },
        [&](std::size_t index) { return goalRow(form, workspace, index); });
    addItemOffer(form, workspace);
    QToolButton* add = textButton("addGoal", "add", Tr::tr("Add a goal"), [&workspace] {
        workspace.current()->edit(Tr::tr("Add goal"), withGoalAdded(workspace.current()->level()));
    });
    form.addRow({}, rowOf({add, nullptr}));
    addStarsRow(form);
    form.onRefresh([add](const Document& it) { add->setEnabled(it.level().goals.size() < limits::kGoals); });
}

}  // namespace mw
