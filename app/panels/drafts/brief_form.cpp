#include "app/panels/drafts/brief_form.h"

#include <QFormLayout>

#include "app/render/skin.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"
#include "core/model/pack.h"

namespace mw {
namespace {

constexpr int kMostDrafts = 100;
constexpr int kSmallestDraftSide = 4;

NumberField* briefField(const QString& id, const QString& name, int least, int most, double value) {
    auto* field = new NumberField("drafts." + id, name, least, most);
    field->setValue(value);
    return field;
}

/// One below the smallest side stands for the model's.
NumberField* sideField(const QString& id, const QString& name, int side) {
    NumberField* field = briefField(id, name, kSmallestDraftSide - 1, limits::kSide, side);
    field->setSpecialValueText(Tr::tr("Same"));
    return field;
}

int sideIn(const NumberField& field) {
    return field.value() < kSmallestDraftSide ? 0 : qRound(field.value());
}

QIcon elementIcon(const Level& level, const Element& element, const QString& folder) {
    return drawnIcon([level, token = element.token(), folder](QPainter& painter, const QRectF& square) {
        Skin(level, folder).drawSwatch(painter, token, square);
    });
}

}  // namespace

std::vector<double> evenTargets(int count, int first, int last) {
    std::vector<double> targets(count);
    for (int place = 0; place < count; ++place)
        targets[place] = qRound(first + (last - first) * place / std::max(1.0, count - 1.0)) / 100.0;
    return targets;
}

DraftBrief usualBrief(std::span<const Level> models) {
    DraftBrief brief;
    std::vector<int> moves;
    for (const Level& model : models)
        if (model.moves > 0) moves.push_back(model.moves);
    std::sort(moves.begin(), moves.end());
    if (const PackRef& pack = models.front().pack; pack && pack->tuneLimits && pack->tuneLimits->mostMoves > 0) {
        brief.leastMoves = std::max(1, pack->tuneLimits->leastMoves);
        brief.mostMoves = pack->tuneLimits->mostMoves;
    } else if (!moves.empty()) {
        const int median = moves[moves.size() / 2];
        brief.leastMoves = std::max(1, median - median / 4 - 1);
        brief.mostMoves = std::min(limits::kMoves, median + median / 4 + 2);
    }
    return brief;
}

BriefForm::BriefForm(const DraftSource& source, const DraftBrief& start, Region lockable)
    : relatives_(start.relatives),
      lockable_(std::move(lockable)),
      count_(briefField("count", Tr::tr("How many"), 1, kMostDrafts, static_cast<double>(start.targets.size()))),
      firstTarget_(briefField("first", Tr::tr("Target of the first"), 1, 99, 100 * start.targets.front())),
      lastTarget_(briefField("last", Tr::tr("Target of the last"), 1, 99, 100 * start.targets.back())),
      leastMoves_(briefField("leastMoves", Tr::tr("Fewest moves"), 1, limits::kMoves, start.leastMoves)),
      mostMoves_(briefField("mostMoves", Tr::tr("Most moves"), 1, limits::kMoves, start.mostMoves)),
      width_(sideField("width", Tr::tr("Width"), start.width)),
      height_(sideField("height", Tr::tr("Height"), start.height)),
      mode_(choiceField("drafts.mode", Tr::tr("Mode"))),
      symmetry_(choiceField("drafts.symmetry", Tr::tr("Symmetry"))),
      locks_(new QCheckBox(
          counted(std::ssize(lockable_), Tr::tr("Lock the %1 selected cell"), Tr::tr("Lock the %1 selected cells")))),
      elements_(new QListWidget) {
    for (NumberField* target : {firstTarget_, lastTarget_}) {
        target->setSuffix(Tr::tr("%"));
        target->setSingleStep(5);
    }
    mode_->addItem(Tr::tr("Any"));
    for (const Mode mode : kModes) {
        if (std::none_of(source.models.begin(), source.models.end(), [&](const Level& it) { return it.mode == mode; }))
            continue;
        mode_->addItem(modeName(mode), static_cast<int>(mode));
        if (start.mode == mode) mode_->setCurrentIndex(mode_->count() - 1);
    }
    symmetry_->addItems({Tr::tr("As suits each"), Tr::tr("None"), Tr::tr("Left and right"), Tr::tr("Top and bottom"),
                         Tr::tr("Both ways"), Tr::tr("Half turn")});
    symmetry_->setCurrentIndex(start.symmetry ? 1 + static_cast<int>(*start.symmetry) : 0);
    QWidget* sides = rowOf({width_, mutedLabel(QStringLiteral("×")), height_}, 8);
    locks_->setObjectName("drafts.lock");
    connect(locks_, &QCheckBox::toggled, sides, &QWidget::setDisabled);
    locks_->setChecked(!lockable_.empty());
    locks_->setEnabled(!lockable_.empty());
    if (lockable_.empty()) locks_->setText(Tr::tr("Select cells first, to lock them"));
    listElements(source, start);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(8);
    form->setHorizontalSpacing(10);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const auto add = [form](const QString& label, QWidget* field) { form->addRow(mutedLabel(label), field); };
    add(Tr::tr("How many"), count_);
    add(Tr::tr("Targets"), rowOf({firstTarget_, mutedLabel(Tr::tr("to")), lastTarget_}, 6));
    add(Tr::tr("Moves"), rowOf({leastMoves_, mutedLabel(Tr::tr("to")), mostMoves_}, 6));
    add(Tr::tr("Size"), sides);
    add(Tr::tr("Symmetry"), symmetry_);
    add(Tr::tr("Mode"), mode_);
    form->setRowVisible(mode_, mode_->count() > 2);
    form->addRow(locks_);
    form->setRowVisible(locks_, relatives_);
    QWidget* cast = columnOf({headingLabel(Tr::tr("Elements")), elements_}, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addLayout(form);
    layout->addWidget(cast, 1);
    layout->addStretch();
    if (elements_->count() == 0) cast->hide();
    count_->selectAll();  // It has the focus first.
}

void BriefForm::listElements(const DraftSource& source, const DraftBrief& start) {
    elements_->setObjectName("drafts.elements");
    elements_->setAccessibleName(Tr::tr("Elements that may appear"));
    elements_->setFrameShape(QFrame::NoFrame);
    elements_->viewport()->setAutoFillBackground(false);
    elements_->setSelectionMode(QAbstractItemView::NoSelection);
    elements_->setIconSize({22, 22});
    elements_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const std::string& name : elementsIn(source.models)) {
        const auto model = std::find_if(source.models.begin(), source.models.end(),
                                        [&](const Level& it) { return findElement(it, name) != nullptr; });
        if (model == source.models.end()) continue;
        auto* item = new QListWidgetItem(elementIcon(*model, *findElement(*model, name), source.folder),
                                         targetName(name, *model), elements_);
        item->setData(Qt::UserRole, QString::fromStdString(name));
        item->setSizeHint({10, 28});
        const bool isAllowed = !start.elements || std::count(start.elements->begin(), start.elements->end(), name) > 0;
        item->setCheckState(isAllowed ? Qt::Checked : Qt::Unchecked);
    }
    // A pack may have dozens, and a stretch of levels wants two or three.
    connect(elements_, &QListWidget::itemDoubleClicked, this, [this](const QListWidgetItem* only) {
        const auto isTicked = [this](int row) { return elements_->item(row)->checkState() == Qt::Checked; };
        bool anyOther = false;
        for (int row = 0; row < elements_->count(); ++row) anyOther |= elements_->item(row) != only && isTicked(row);
        for (int row = 0; row < elements_->count(); ++row)
            elements_->item(row)->setCheckState(elements_->item(row) == only || !anyOther ? Qt::Checked
                                                                                          : Qt::Unchecked);
    });
    elements_->setToolTip(Tr::tr("Double-click one to tick it alone, and again to tick all"));
}

DraftBrief BriefForm::brief() const {
    DraftBrief asked;
    asked.relatives = relatives_;
    asked.targets = evenTargets(qRound(count_->value()), qRound(firstTarget_->value()), qRound(lastTarget_->value()));
    asked.leastMoves = qRound(std::min(leastMoves_->value(), mostMoves_->value()));
    asked.mostMoves = qRound(std::max(leastMoves_->value(), mostMoves_->value()));
    asked.width = sideIn(*width_);
    asked.height = sideIn(*height_);
    if (mode_->currentIndex() > 0) asked.mode = static_cast<Mode>(mode_->currentData().toInt());
    if (symmetry_->currentIndex() > 0) asked.symmetry = static_cast<Symmetry>(symmetry_->currentIndex() - 1);
    if (locks_->isChecked()) asked.locked = lockable_;
    std::vector<std::string> ticked;
    for (int row = 0; row < elements_->count(); ++row)
        if (const QListWidgetItem* item = elements_->item(row); item->checkState() == Qt::Checked)
            ticked.push_back(item->data(Qt::UserRole).toString().toStdString());
    if (std::ssize(ticked) < elements_->count()) asked.elements = std::move(ticked);
    return asked;
}

}  // namespace mw
