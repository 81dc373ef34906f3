#include <QGridLayout>
#include <numeric>

#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

/// Weights that are all as usual are not kept, so that such a level needs nothing new of a game.
void setColorWeight(Level& level, int color, int weight) {
    std::vector<int> weights = weightsOfColors(level);
    weights[color - 1] = weight;
    const auto countOf = [&](int value) { return std::count(weights.begin(), weights.end(), value); };
    if (countOf(0) == level.colors) return;
    level.colorWeights = countOf(1) == level.colors ? std::vector<int>() : weights;
}

QWidget* colorWeightField(Form& form, Workspace& workspace, int color) {
    const Condition isDealt = [color](const Document& it) { return color <= it.level().colors; };
    const Binding<qint64> weight = theLevel().bind<qint64>(
        [color](const Level& level) { return weightsOfColors(level)[color - 1]; },
        [color](Level& level, qint64 to) { setColorWeight(level, color, static_cast<int>(to)); });
    NumberField* field = form.number("weight" + QString::number(color), Tr::tr("Weight of colour %1").arg(color),
                                     weight.when(isDealt), 0, limits::kWeight);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setMinimumWidth(30);
    QLabel* picture = plainLabel();
    QWidget* pair = rowOf({picture, field}, 2);
    form.showWhen(pair, isDealt);
    form.onRefresh([=, icon = tokenIcon(workspace, Token::tile(color))](const Document& it) {
        if (!isDealt(it) || !pair->parentWidget()->isVisibleTo(pair->parentWidget()->parentWidget())) return;
        const std::vector<int> weights = weightsOfColors(it.level());
        const int own = weights[color - 1];
        picture->setPixmap(
            icon.pixmap({18, 18}, picture->devicePixelRatioF(), own > 0 ? QIcon::Normal : QIcon::Disabled));
        pair->setToolTip(
            plainToolTip(Tr::tr("%1: %2% of new tiles")
                             .arg(colorName(color, it.level()))
                             .arg(qRound(100.0 * own / std::accumulate(weights.begin(), weights.end(), 0)))));
    });
    return pair;
}

}  // namespace

void addColorRows(Form& form, Workspace& workspace) {
    const Condition weighs = inModes(modesWith(Mechanic::ColorWeights));
    NumberField* colors =
        form.number("colors", Tr::tr("Colours"), theLevel()[&Level::colors].when(weighs), 1, limits::kColors);
    const auto asked = std::make_shared<bool>(false);
    const Condition unfolded = [asked](const Document& it) { return *asked || !it.level().colorWeights.empty(); };
    QToolButton* toggle = iconButton("colorWeights", "tune", Tr::tr("Weigh the colours, or leave some out"),
                                     [&workspace, asked, unfolded] {
                                         Document& document = *workspace.current();
                                         *asked = !unfolded(document);
                                         Level level = document.level();
                                         level.colorWeights.clear();
                                         if (level != document.level())
                                             document.edit(Tr::tr("Remove colour weights"), std::move(level));
                                         emit workspace.changed(Aspect::View);
                                     });
    toggle->setCheckable(true);
    form.onRefresh([toggle, unfolded](const Document& it) { toggle->setChecked(unfolded(it)); });
    QWidget* row = rowOf({colors, toggle});
    form.addRow(Tr::tr("Colours"), row, Tr::tr("How many colours random tiles and refills are drawn from."));
    form.showWhen(row, weighs);

    constexpr int kColumns = 4;
    auto* weights = new QWidget;
    auto* grid = new QGridLayout(weights);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    form.addRow({}, weights);
    form.showWhen(weights, [weighs, unfolded](const Document& it) { return weighs(it) && unfolded(it); });
    for (int index = 0; index < limits::kColors; ++index) {
        grid->addWidget(colorWeightField(form, workspace, index + 1), index / kColumns, index % kColumns);
        grid->setColumnStretch(index % kColumns, 1);
    }
}

}  // namespace mw
