#include "app/panels/elements/behavior_list.h"

#include <QScrollArea>
#include <QTimer>

#include "app/panels/elements/behavior_words.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/edit/elements.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

/// The entry of the menu of pieces that stands for weighted choices. No token has a space.
constexpr const char* kSeveralPieces = "one of";

QString partId(std::size_t index, const char* part) {
    return QStringLiteral("behavior%1.%2").arg(index).arg(QLatin1String(part));
}

void showNumber(QWidget* field, int value) {
    auto* box = static_cast<QDoubleSpinBox*>(field);
    const QSignalBlocker quiet(box);
    if (static_cast<int>(box->value()) != value) box->setValue(value);
}

}  // namespace

BehaviorList::BehaviorList(std::function<void(const std::vector<Behavior>&)> changed)
    : changed_(std::move(changed)), rows_(columnOf({}, 4)), scroll_(new QScrollArea) {
    add_ = textButton("addBehavior", "add", Tr::tr("Add a behaviour"), [this] {
        behaviors_.push_back(fresh(element_.canBreak() ? Trigger::Break : Trigger::Hit, Deed::Hit));
        commit();
        QTimer::singleShot(0, this, [this] { scroll_->ensureWidgetVisible(add_); });
    });
    scroll_->setWidget(columnOf({rows_, rowOf({add_, nullptr}), nullptr}, 4));
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    scroll_->setMinimumSize(710, 190);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll_);
}

void BehaviorList::display(const Element& element, const Level& level, const QString& folder) {
    element_ = element;
    behaviors_ = element.behaviors;
    level_ = std::make_shared<const Level>(level);
    folder_ = folder;
    for (std::size_t index = rows_->layout()->count(); index < behaviors_.size(); ++index)
        rows_->layout()->addWidget(sentence(index));
    for (const auto& refresher : refreshers_) refresher();
    add_->setEnabled(behaviors_.size() < limits::kBehaviors);
}

bool BehaviorList::isAllowed(const Behavior& behavior) const {
    const std::optional<Mechanic> needed = behavior.mechanic();
    return !needed || allows(level_->mode, *needed);
}

Behavior BehaviorList::fresh(Trigger trigger, Deed deed) const {
    Behavior behavior{.on = trigger, .deed = deed};
    if (deed == Deed::Hit) behavior.target = targets(trigger).front().value.toString().toStdString();
    if (deed == Deed::Place || deed == Deed::Become) behavior.piece = builtInElements().front().name;
    return behavior;
}

BehaviorList::Entries BehaviorList::triggers() const {
    Entries entries;
    const auto offer = [&](Trigger trigger, bool possible) {
        if (possible) entries.push_back({static_cast<int>(trigger), triggerWords(trigger), {}});
    };
    offer(Trigger::Hit, element_.layer != Layer::Rider);
    offer(Trigger::Break, element_.canBreak());
    offer(Trigger::Timer, allows(level_->mode, Mechanic::Timers));
    offer(Trigger::Swap, swapsTiles(level_->mode) && element_.layer == Layer::Pieces && !element_.token().isLarge());
    offer(Trigger::Exit, element_.exits);
    return entries;
}

BehaviorList::Entries BehaviorList::deeds(Trigger trigger) const {
    Entries entries;
    for (const Deed deed :
         {Deed::Hit, Deed::Place, Deed::Become, Deed::Recolor, Deed::Collect, Deed::AddMoves, Deed::Lose})
        if (isAllowed(fresh(trigger, deed))) entries.push_back({static_cast<int>(deed), deedWords(deed), {}});
    return entries;
}

BehaviorList::Entries BehaviorList::targets(Trigger trigger) const {
    Entries entries;
    if (isAllowed({.on = trigger})) entries.push_back({QString(), Tr::tr("cells"), {}});
    for (const Element* element : availableElements(*level_)) entries.push_back(productEntry(element->name));
    return entries;
}

BehaviorList::Entry BehaviorList::productEntry(const std::string& text) const {
    return {QString::fromStdString(text), productWords(text, *level_), productOf(text, *level_)};
}

BehaviorList::Entries BehaviorList::products() const {
    Entries entries;
    for (const Element* element : availableElements(*level_)) entries.push_back(productEntry(element->name));
    // A link tile needs its partner, so none is placed.
    for (const Token& piece : commonPieces(*level_))
        if (piece.element.empty() && !linksPairs(level_->mode)) entries.push_back(productEntry(toText(piece, *level_)));
    return entries;
}

/// What a file says stays on offer, even where the menu would not have it.
void BehaviorList::fill(QWidget* field, const Entries& entries, const Entry& current) const {
    auto* box = static_cast<QComboBox*>(field);
    box->clear();
    const auto add = [&](const Entry& entry) {
        const auto draw = [level = level_, folder = folder_, piece = entry.piece](QPainter& painter,
                                                                                  const QRectF& square) {
            Skin(*level, folder).drawSwatch(painter, piece, square);
        };
        box->addItem(entry.piece.isEmpty() ? QIcon() : drawnIcon(draw), entry.text, entry.value);
    };
    for (const Entry& entry : entries) add(entry);
    if (box->findData(current.value) < 0) add(current);
    box->setCurrentIndex(box->findData(current.value));
    constexpr int kWidestMenu = 190;
    box->setFixedWidth(std::min(
        kWidestMenu, fontMetrics().horizontalAdvance(box->currentText()) + (current.piece.isEmpty() ? 38 : 62)));
}

QComboBox* BehaviorList::menu(const QString& id, const QString& name, const std::function<void(const QVariant&)>& set) {
    QComboBox* box = choiceField(id, name);
    connect(box, &QComboBox::activated, this, [this, box, set] {
        set(box->currentData());
        commit();
    });
    return box;
}

QWidget* BehaviorList::number(const QString& id, const QString& name, int least, int most,
                              const std::function<int&()>& value) {
    auto* box = new NumberField(id, name, least, most);
    box->setFixedWidth(54);
    box->setToolTip(name);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, value](double typed) {
        value() = static_cast<int>(typed);
        commit();
    });
    return box;
}

QWidget* BehaviorList::choiceRow(std::size_t index, std::size_t choice) {
    const QString id = partId(index, "choice") + QString::number(choice);
    const auto choices = [this, index]() -> std::vector<PieceChoice>& { return behaviors_[index].choices; };
    QComboBox* piece = menu(id, Tr::tr("Piece"),
                            [=](const QVariant& text) { choices()[choice].piece = text.toString().toStdString(); });
    QWidget* weight = number(id + ".weight", Tr::tr("Weight"), 1, limits::kWeight,
                             [=]() -> int& { return choices()[choice].weight; });
    QLabel* share = mutedLabel();
    QWidget* remove = removeButton(id + ".remove", Tr::tr("Remove this choice"), [this, index, choices, choice] {
        choices().erase(choices().begin() + static_cast<std::ptrdiff_t>(choice));
        if (choices().size() == 1) behaviors_[index].piece = std::exchange(choices(), {}).front().piece;
        commit();
    });
    QWidget* row = rowOf({piece, mutedLabel(Tr::tr("weight")), weight, share, remove, nullptr}, 6);
    refreshers_.emplace_back([=, this] {
        const bool exists = index < behaviors_.size() && choice < choices().size();
        row->setVisible(exists);
        if (!exists) return;
        int total = 0;
        for (const PieceChoice& other : choices()) total += other.weight;
        fill(piece, products(), productEntry(choices()[choice].piece));
        showNumber(weight, choices()[choice].weight);
        share->setText(Tr::tr("%1%").arg(qRound(100.0 * choices()[choice].weight / total)));
        remove->setEnabled(choices().size() > 1);
    });
    return row;
}

/// All between the verb and the full stop.
QWidget* BehaviorList::subjectPart(std::size_t index) {
    const auto it = [this, index]() -> Behavior& { return behaviors_[index]; };
    QWidget* most =
        number(partId(index, "most"), Tr::tr("How many"), 0, limits::kCells, [it]() -> int& { return it().count; });
    static_cast<QDoubleSpinBox*>(most)->setSpecialValueText(Tr::tr("all"));
    QWidget* count =
        number(partId(index, "count"), Tr::tr("How many"), 1, limits::kCells, [it]() -> int& { return it().count; });
    QComboBox* target = menu(partId(index, "target"), Tr::tr("What it hits"),
                             [it](const QVariant& name) { it().target = name.toString().toStdString(); });
    QComboBox* piece = menu(partId(index, "piece"), Tr::tr("Piece"), [it](const QVariant& text) {
        if (text != kSeveralPieces) {
            it().piece = text.toString().toStdString();
            it().choices.clear();
        } else if (it().choices.empty()) {
            it().choices.assign(2, {std::exchange(it().piece, {})});
        }
    });
    QComboBox* area = menu(partId(index, "area"), Tr::tr("Where"), [it](const QVariant& reach) {
        it().area = static_cast<Reach>(reach.toInt());
        if (it().area != Reach::Square) it().radius = Behavior().radius;
    });
    QWidget* radius = number(partId(index, "radius"), Tr::tr("Cells all round"), 0, limits::kBlastRadius,
                             [it]() -> int& { return it().radius; });
    QLabel* tail = plainLabel();
    refreshers_.emplace_back([=, this] {
        if (index >= behaviors_.size()) return;
        const Behavior& now = it();
        const bool counts = now.deed == Deed::Collect || now.deed == Deed::AddMoves;
        most->setVisible(now.deed == Deed::Hit);
        target->setVisible(now.deed == Deed::Hit);
        count->setVisible(counts || now.deed == Deed::Place);
        piece->setVisible(!now.products().empty());
        area->setVisible(now.hasArea());
        radius->setVisible(now.hasArea() && now.area == Reach::Square);
        tail->setVisible(counts);
        tail->setText(now.deed == Deed::Collect ? Tr::tr("for its goals")
                      : now.count > 1           ? Tr::tr("moves")
                                                : Tr::tr("move"));
        showNumber(most, now.count);
        showNumber(count, std::max(1, now.count));
        showNumber(radius, now.radius);
        fill(target, targets(now.on), productEntry(now.target));
        const Entry several{kSeveralPieces, Tr::tr("one of these"), {}};
        Entries pieces = products();
        if (now.deed == Deed::Place) pieces.insert(pieces.begin(), several);
        fill(piece, pieces, now.choices.empty() ? productEntry(now.piece) : several);
        Entries areas;
        for (int reach = 0; reach < std::ssize(EnumNames<Reach>::names); ++reach)
            areas.push_back({reach, reachWords(static_cast<Reach>(reach)), {}});
        fill(area, areas, areas[static_cast<std::size_t>(now.area)]);
    });
    return rowOf({most, count, target, piece, area, radius, tail});
}

QWidget* BehaviorList::orderButtons(std::size_t index) {
    const auto mover = [this, index](const char* way, const QString& name, std::size_t to) {
        QToolButton* button = iconButton(partId(index, way), QString("chevron-") + way, name, [this, index, to] {
            std::swap(behaviors_[index], behaviors_[to]);
            commit();
        });
        button->setIconSize({12, 12});
        refreshers_.emplace_back([this, button, to] {
            button->setVisible(behaviors_.size() > 1);
            button->setEnabled(to < behaviors_.size());
        });
        return button;
    };
    return rowOf({mover("up", Tr::tr("Do this earlier"), index > 0 ? index - 1 : limits::kBehaviors),
                  mover("down", Tr::tr("Do this later"), index + 1),
                  removeButton(partId(index, "remove"), Tr::tr("Remove this behaviour"),
                               [this, index] {
                                   behaviors_.erase(behaviors_.begin() + static_cast<std::ptrdiff_t>(index));
                                   commit();
                               })},
                 0);
}

QWidget* BehaviorList::sentence(std::size_t index) {
    const auto it = [this, index]() -> Behavior& { return behaviors_[index]; };
    QComboBox* trigger = menu(partId(index, "on"), Tr::tr("When"),
                              [it](const QVariant& on) { it().on = static_cast<Trigger>(on.toInt()); });
    QComboBox* deed = menu(partId(index, "do"), Tr::tr("What it does"), [this, it](const QVariant& chosen) {
        Behavior other = fresh(it().on, static_cast<Deed>(chosen.toInt()));
        other.extras = it().extras;
        if (other.deed != it().deed) it() = other;
    });
    QWidget* choices = columnOf({}, 4);
    QWidget* more = textButton(partId(index, "addChoice"), "add", Tr::tr("Add a choice"), [this, it] {
        it().choices.push_back({it().choices.back().piece});
        commit();
    });
    QWidget* below = columnOf({choices, rowOf({more, nullptr})}, 2);
    below->setContentsMargins(40, 0, 0, 0);
    QWidget* row = columnOf(
        {rowOf({plainLabel(Tr::tr("When")), trigger, deed, subjectPart(index), nullptr, orderButtons(index)}), below},
        4);
    refreshers_.emplace_back([=, this] {
        row->setVisible(index < behaviors_.size());
        if (index >= behaviors_.size()) return;
        const Behavior& now = it();
        row->setAccessibleName(behaviorSentence(now, *level_));
        fill(trigger, triggers(), {static_cast<int>(now.on), triggerWords(now.on), {}});
        fill(deed, deeds(now.on), {static_cast<int>(now.deed), deedWords(now.deed), {}});
        below->setVisible(now.deed == Deed::Place && !now.choices.empty());
        more->setEnabled(now.choices.size() < limits::kSpawnerChoices);
        for (std::size_t choice = choices->layout()->count(); choice < now.choices.size(); ++choice)
            choices->layout()->addWidget(choiceRow(index, choice));
    });
    return row;
}

}  // namespace mw
