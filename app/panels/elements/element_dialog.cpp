#include "app/panels/elements/element_dialog.h"

#include <QDialogButtonBox>
#include <QPushButton>

#include "app/panels/elements/behavior_list.h"
#include "app/panels/elements/element_stage.h"
#include "app/panels/elements/element_words.h"
#include "app/panels/elements/picture_chooser.h"
#include "app/panels/sections.h"
#include "app/render/drawing.h"
#include "app/render/picture_faults.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/field_words.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/edit/elements.h"
#include "core/edit/library.h"
#include "core/model/token_text.h"
#include "core/model/trait_fields.h"

namespace mw {
namespace {

constexpr int kPortraitSide = 88;

/// "Sea shell" is `sea_shell` in a file.
std::string typedElementName(const QString& text) {
    return text.simplified().toLower().replace(' ', '_').toStdString();
}

bool matters(const Field<Element>& field, const Element& element) {
    return field.layers.has(element.layer) && (field.when == nullptr || field.when(element));
}

/// A flag that means nothing without another trait waits for that.
bool isOffered(const Field<Element>& field, const Element& element) {
    const std::string_view key = field.key;
    if (key == "hitsEachCell" && !element.hitsEachCell && !element.token().isLarge()) return false;
    if (key == "hitResetsTimer" && !element.hitResetsTimer && element.timer == 0) return false;
    return field.layers.has(element.layer);
}

QString traitId(const Field<Element>& field) {
    return "element" + capitalized(field.key);
}

/// As it looks on a board, with a tile over or under it where it shares the cell with one.
QIcon elementPortrait(const Element& element, Mode mode, const QString& folder) {
    Level level = blankLevel(mode, 1, 1);
    level.elements = {element};
    return drawnIcon([level, folder](QPainter& painter, const QRectF& square) {
        const Element& shown = level.elements.front();
        const Skin skin(level, folder);
        const QRectF cell = inset(square, square.width() * 0.06);
        drawCard(painter, square, square.width() / 8, currentTheme().cell);
        if (shown.layer == Layer::Cover || shown.layer == Layer::Rider) skin.drawToken(painter, Token::tile(3), cell);
        skin.drawToken(painter, shown.token(), cell);
        if (shown.layer == Layer::Floor) skin.drawToken(painter, Token::tile(3), inset(cell, cell.width() * 0.15));
    });
}

}  // namespace

ElementDialog::ElementDialog(QWidget* parent, Workspace& workspace, Element start, std::string replaced, bool mayShare)
    : QDialog(parent),
      workspace_(workspace),
      level_(workspace.current()->level()),
      element_(std::move(start)),
      replaced_(std::move(replaced)),
      ownName_(replaced_.empty() ? freeElementName(level_, "itself") : replaced_) {
    setWindowTitle(replaced_.empty() ? Tr::tr("New Element") : Tr::tr("Edit Element"));
    // Without a picture an element looks like its name, which is about to be edited.
    if (element_.picture.empty()) element_.picture = element_.name;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setText(replaced_.empty() ? Tr::tr("Add") : Tr::tr("Apply"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* fault = new ElidedLabel("elementFault");
    QPalette colors = fault->palette();
    colors.setColor(QPalette::WindowText, currentTheme().bad);
    fault->setPalette(colors);
    refreshers_.emplace_back([this, ok, fault] {
        fault->setText(elementNameFault(element_.name, replaced_, level_));
        ok->setEnabled(fault->text().isEmpty());
    });
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(14);
    QWidget* traits = traitsColumn();
    QWidget* looks = rowOf({pictureColumn(), playColumn()}, 24);
    QWidget* right = columnOf({looks, dividerLine(), behaviorRows()}, 10);
    static_cast<QBoxLayout*>(right->layout())->setStretch(2, 1);
    layout->addWidget(rowOf({traits, right}, 28), 1);
    if (mayShare) {
        owner_ = choiceField("elementOwner", Tr::tr("Belongs to"));
        owner_->addItems({Tr::tr("For the whole pack"), Tr::tr("For this level only")});
        owner_->setFixedWidth(owner_->fontMetrics().horizontalAdvance(owner_->itemText(0)) + 48);
    }
    QWidget* foot = rowOf({fault, buttons}, 8);
    if (mayShare) static_cast<QBoxLayout*>(foot->layout())->insertWidget(1, owner_);
    layout->addWidget(foot);
    refresh();
    name_->setFocus();
    name_->selectAll();
}

Element ElementDialog::element() const {
    Element made = draft();
    made.name = element_.name;
    // The level follows the renaming of an element that it already has.
    if (!replaced_.empty()) return made;
    for (Behavior& behavior : made.behaviors)
        if (behavior.target == ownName_) behavior.target = made.name;
    Element::forEachProduct(made, [&](std::string& text) {
        if (text == ownName_) text = made.name;
    });
    return made;
}

Element ElementDialog::draft() const {
    Element made = element_;
    made.name = ownName_;
    const Element plain;
    Fields<Element>::visit([&](const Field<Element>& field, auto member) {
        if (!matters(field, made)) made.*member = plain.*member;
    });
    return made;
}

void ElementDialog::refresh() {
    sketch_ = level_;
    sketch_.board = {};
    std::erase_if(sketch_.elements, [this](const Element& it) { return it.name == ownName_; });
    sketch_.elements.push_back(draft());
    for (const auto& refresher : refreshers_) refresher();
}

QWidget* ElementDialog::traitField(const Field<Element>& field, bool Element::*member) {
    auto* box = new QCheckBox(labelOf(field));
    box->setObjectName(field.key);
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
        element_.*member = on;
        // An item that did not fall would never reach an exit.
        if (member == &Element::exits && on) element_.falls = true;
        refresh();
    });
    refreshers_.emplace_back([this, box, member] { box->setChecked(element().*member); });
    return box;
}

void ElementDialog::addStarterRow() {
    QComboBox* field = choiceField("elementStarter", Tr::tr("Start from"));
    field->setPlaceholderText(Tr::tr("An example…"));
    const QStringList roles{Tr::tr("Item to drop"),   Tr::tr("Spreading obstacle"), Tr::tr("Hit by one colour"),
                            Tr::tr("Leaves a piece"), Tr::tr("Emits pieces"),       Tr::tr("Floor to clear"),
                            Tr::tr("Cover that pins")};
    static constexpr std::array kStarters{"acorn", "moss", "balloon", "gift", "hive", "jelly", "cage"};
    for (const char* starter : kStarters)
        field->addItem(artIcon(QString("elements/") + starter), roles.value(field->count()));
    connect(field, &QComboBox::activated, this, [this](int index) {
        const std::string name = element_.name;
        element_ = libraryElements(kStarters[index]).front();
        element_.name = name_->isModified() ? name : freeElementName(level_, element_.name);
        refresh();
    });
    form_->addRow(mutedLabel(field->accessibleName()), field);
}

void ElementDialog::addNameRow() {
    QLineEdit* field = name_ = textField("elementName", Tr::tr("Name"));
    field->setMaxLength(limits::kElementName);
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
        element_.name = typedElementName(text);
        refresh();
    });
    refreshers_.emplace_back([this, field] {
        if (typedElementName(field->text()) != element_.name) field->setText(QString::fromStdString(element_.name));
    });
    form_->addRow(mutedLabel(field->accessibleName()), field);
}

QComboBox* ElementDialog::indexField(const Field<Element>& field, const std::function<int()>& get,
                                     const std::function<void(int)>& set) {
    QComboBox* choice = choiceField(traitId(field), labelOf(field));
    choice->addItems(wordsOf(field));
    connect(choice, &QComboBox::activated, this, [this, set](int index) {
        set(index);
        refresh();
    });
    refreshers_.emplace_back([choice, get] { choice->setCurrentIndex(get()); });
    return choice;
}

QWidget* ElementDialog::traitField(const Field<Element>& field, Layer Element::*member) {
    return indexField(
        field, [this, member] { return static_cast<int>(element_.*member); },
        [this, member](int index) { element_.*member = static_cast<Layer>(index); });
}

QWidget* ElementDialog::traitField(const Field<Element>& field, int Element::*member) {
    if (field.content == Content::Color) {
        QComboBox* choice = indexField(
            field, [this, member] { return element().*member; },
            [this, member](int color) { element_.*member = color; });
        choice->setItemIcon(0, tokenIcon(workspace_, Token::random()));
        for (const Choice<qint64>& color : colorChoices(*workspace_.current(), workspace_))
            choice->addItem(color.icon, color.text);
        return choice;
    }
    auto* number = new NumberField(traitId(field), labelOf(field), field.range.least, field.range.most);
    number->setSpecialValueText(wordsOf(field).value(0));
    connect(number, &QDoubleSpinBox::valueChanged, this, [this, member](double value) {
        element_.*member = static_cast<int>(value);
        refresh();
    });
    refreshers_.emplace_back([this, number, member] {
        if (static_cast<int>(number->value()) != element_.*member) number->setValue(element_.*member);
    });
    return number;
}

QWidget* ElementDialog::traitField(const Field<Element>& trait, std::string Element::*product) {
    QComboBox* field = choiceField(traitId(trait), labelOf(trait));
    field->addItem(wordsOf(trait).value(0), QString());
    const Result<Token> current = parseToken(element_.*product, level_);
    for (const Choice<Token>& piece :
         pieceChoices(workspace_, commonPieces(level_), current ? *current : Token::random()))
        field->addItem(piece.icon, piece.text, QString::fromStdString(toText(piece.value, level_)));
    connect(field, &QComboBox::activated, this, [this, field, product] {
        element_.*product = field->currentData().toString().toStdString();
        refresh();
    });
    refreshers_.emplace_back([this, field, product] {
        // An example may name a piece that this level does not offer.
        const Result<Token> piece = parseToken(element_.*product, level_);
        const int index = piece ? field->findData(QString::fromStdString(toText(*piece, level_))) : -1;
        if (index < 0) (element_.*product).clear();
        field->setCurrentIndex(std::max(0, index));
    });
    return field;
}

void ElementDialog::addTraitRows(Topic topic, const QString& heading) {
    std::vector<std::pair<Field<Element>, QLabel*>> flags;
    forEachFieldIn<Element>(topic, [&](const Field<Element>& field, auto member) {
        if (!field.suits(level_.mode)) return;
        QWidget* widget = traitField(field, member);
        widget->setToolTip(helpOf(field));
        const bool isFlag = qobject_cast<QCheckBox*>(widget) != nullptr;
        QLabel* label = mutedLabel(isFlag ? QString() : labelOf(field));
        if (isFlag) flags.emplace_back(field, label);
        form_->addRow(label, widget);
        refreshers_.emplace_back([this, widget, field] {
            widget->setEnabled(matters(field, draft()));
            form_->setRowVisible(widget, isOffered(field, draft()));
        });
    });
    refreshers_.emplace_back([this, flags, heading] {
        QString unused = heading;
        for (const auto& flag : flags)
            flag.second->setText(isOffered(flag.first, draft()) ? std::exchange(unused, {}) : QString());
    });
}

void ElementDialog::addSizeRows() {
    QWidget* sides = rowOf({}, 6);
    form_->addRow(mutedLabel(Tr::tr("Size")), sides);
    forEachFieldIn<Element>(Topic::Size, [&](const Field<Element>& field, auto member) {
        QWidget* widget = traitField(field, member);
        widget->setToolTip(helpOf(field));
        const bool isFlag = qobject_cast<QCheckBox*>(widget) != nullptr;
        if (isFlag) {
            form_->addRow(mutedLabel(), widget);
        } else {
            if (!sides->layout()->isEmpty()) sides->layout()->addWidget(mutedLabel(QStringLiteral("×")));
            sides->layout()->addWidget(widget);
        }
        refreshers_.emplace_back([this, field, row = isFlag ? widget : sides] {
            form_->setRowVisible(row, field.suits(level_.mode) && isOffered(field, draft()));
        });
    });
}

QWidget* ElementDialog::traitsColumn() {
    auto* column = new QWidget;
    form_ = new QFormLayout(column);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(6);
    column->setFixedWidth(fontMetrics().horizontalAdvance(Tr::tr("Is an item that drops to an exit")) + 120);
    form_->setHorizontalSpacing(14);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (replaced_.empty()) addStarterRow();
    addNameRow();
    addTraitRows(Topic::Body, {});
    addSizeRows();
    addTraitRows(Topic::HitBy, Tr::tr("Is hit by"));
    addTraitRows(Topic::Conduct, Tr::tr("Traits"));
    addTraitRows(Topic::Timer, {});
    return column;
}

QWidget* ElementDialog::pictureColumn() {
    const QString folder = workspace_.current()->file().folder();
    QLabel* portrait = plainLabel();
    portrait->setFixedSize(kPortraitSide, kPortraitSide);
    QLabel* source = noteLabel();
    source->setObjectName("pictureSource");
    source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* chooser = new PictureChooser(folder, [this](const std::string& picture) {
        element_.picture = picture;
        refresh();
    });
    refreshers_.emplace_back([=, this] {
        const Element shown = element();
        const QString picture = QString::fromStdString(shown.picture);
        portrait->setPixmap(elementPortrait(shown, level_.mode, folder).pixmap(portrait->size(), devicePixelRatioF()));
        const bool isStock = !picture.contains('.') && !Skin(level_, folder).lacksPicture(shown);
        const QStringList faults = isStock ? QStringList() : pictureFaults({picture}, folder);
        source->setText(faults.isEmpty() ? picture : faults.join(". ") + '.');

        chooser->mark(shown.picture);
    });
    QWidget* column = columnOf({rowOf({portrait, source}, 12), chooser, nullptr}, 10);
    column->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return column;
}

QWidget* ElementDialog::playColumn() {
    auto* board = new LiveBoard(workspace_);
    QLabel* summary = plainLabel();
    summary->setObjectName("elementSummary");
    summary->setWordWrap(true);
    summary->setAlignment(Qt::AlignTop);
    // Eight behaviours make a long text, which must not make the dialog taller than a screen.
    QWidget* text = scrolling(summary);
    text->setFixedHeight(fontMetrics().lineSpacing() * 7);
    refreshers_.emplace_back([this, board, summary] {
        summary->setText(elementSummary(draft(), sketch_));
        demonstrateElement(*board, sketch_, workspace_.current()->file().folder(), ownName_);
    });
    return columnOf({rowOf({board, nullptr}), text, nullptr}, 10);
}

QWidget* ElementDialog::behaviorRows() {
    auto* list = new BehaviorList([this](const std::vector<Behavior>& behaviors) {
        constexpr int kUsualTimer = 5;
        const bool waited = element_.has(Trigger::Timer);
        element_.behaviors = behaviors;
        if (!waited && element_.has(Trigger::Timer) && element_.timer == 0) element_.timer = kUsualTimer;
        refresh();
    });
    refreshers_.emplace_back([this, list] { list->display(draft(), sketch_, workspace_.current()->file().folder()); });
    return list;
}

}  // namespace mw
