#include <QGridLayout>

#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/field_words.h"
#include "app/widgets/form_list.h"
#include "core/edit/quotas.h"

namespace mw {
namespace {

std::vector<Choice<std::string>> quotaChoices(Workspace& workspace, const Level& level, const Quota& quota) {
    std::vector<std::string> names = piecesWithoutQuota(level);
    names.insert(names.begin(), quota.piece);
    return targetChoices(workspace, level, names);
}

QWidget* quotaRow(Form& form, Workspace& workspace, std::size_t index) {
    const LevelPart<Quota> quota([index](Level& level, const DocumentView&) {
        return index < level.quotas.size() ? &level.quotas[index] : nullptr;
    });
    const QString id = "quota" + QString::number(index) + '.';
    QComboBox* piece = form.choice(
        id + "piece", Tr::tr("Piece with a quota"), quota[&Quota::piece],
        [&workspace, quota](const Document& it) { return quotaChoices(workspace, it.level(), *quota.in(it)); });
    QToolButton* remove = removeButton(id + "remove", Tr::tr("Remove quota"), [&workspace, index] {
        Level level = workspace.current()->level();
        level.quotas.erase(level.quotas.begin() + static_cast<std::ptrdiff_t>(index));
        workspace.current()->edit(Tr::tr("Remove quota"), std::move(level));
    });
    auto* bounds = new QWidget;
    auto* grid = new QGridLayout(bounds);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    int place = 0;
    forEachFieldIn<Quota>(Topic::Limits, [&]<class T>(const Field<Quota>& field, T Quota::*member) {
        if constexpr (std::is_same_v<T, int>) {
            NumberField* number =
                form.number(id + field.key, labelOf(field), quota[member], field.range.least, field.range.most);
            number->setSpecialValueText(wordsOf(field).value(0));
            number->setToolTip("<p>" + helpOf(field).toHtmlEscaped() + "</p>");
            grid->addWidget(columnOf({mutedLabel(labelOf(field)), number}, 2), place / 2, place % 2);
            grid->setColumnStretch(place++ % 2, 1);
        }
    });
    return columnOf({rowOf({piece, remove}), bounds}, 4);
}

/// The first that needs more items than the level has.
const Goal* goalShortOfItems(const Level& level) {
    for (const Goal& goal : level.goals)
        if (itemsLacking(level, goal) > 0) return &goal;
    return nullptr;
}

}  // namespace

void buildQuotasForm(Form& form, Workspace& workspace) {
    addListRows(
        form, [](const Document& it) { return it.level().quotas.size(); },
        [&](std::size_t index) { return quotaRow(form, workspace, index); });
    QToolButton* add = textButton("addQuota", "add", Tr::tr("Add a quota"), [&workspace] {
        workspace.current()->edit(Tr::tr("Add quota"), withQuotaAdded(workspace.current()->level()));
    });
    QWidget* row = rowOf({add, nullptr});
    form.addRow({}, row, Tr::tr("Bounds how many of an element or a special all spawners together bring."));
    form.showWhen(row, [](const Document& it) {
        return it.level().quotas.size() < limits::kQuotas && !piecesWithoutQuota(it.level()).empty();
    });
}

void addItemOffer(Form& form, Workspace& workspace) {
    QLabel* note = noteLabel();
    note->setObjectName("itemsLacking");
    QToolButton* accept = textButton("supplyItems", "flow", Tr::tr("Set up spawners and a quota"), [&workspace] {
        const Level& level = workspace.current()->level();
        if (const Goal* goal = goalShortOfItems(level))
            workspace.current()->edit(Tr::tr("Set up spawners and a quota"), withItemSupply(level, *goal));
    });
    QWidget* offer = columnOf({note, rowOf({accept, nullptr})}, 2);
    form.addRow({}, offer);
    form.showWhen(offer, [](const Document& it) { return goalShortOfItems(it.level()) != nullptr; });
    form.onRefresh([note](const Document& it) {
        if (const Goal* goal = goalShortOfItems(it.level()))
            note->setText(counted(itemsLacking(it.level(), *goal), Tr::tr("The drop goal is %1 item short."),
                                  Tr::tr("The drop goal is %1 items short.")));
    });
}

}  // namespace mw
