#include "app/panels/elements/element_dialog.h"

#include <QDialogButtonBox>
#include <QPushButton>

#include "app/panels/elements/element_words.h"
#include "app/panels/elements/picture_chooser.h"
#include "app/panels/sections.h"
#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/edit/elements.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

constexpr int kPortraitSide = 88;

/// "Sea shell" is `sea_shell` in a file.
std::string typedElementName(const QString& text) {
    return text.simplified().toLower().replace(' ', '_').toStdString();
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
        if (shown.layer == Layer::Cover) skin.drawToken(painter, Token::tile(3), cell);
        skin.drawToken(painter, shown.token(), cell);
        if (shown.layer == Layer::Floor) skin.drawToken(painter, Token::tile(3), inset(cell, cell.width() * 0.15));
    });
}

}  // namespace

ElementDialog::ElementDialog(QWidget* parent, Workspace& workspace, Element start, std::string replaced)
    : QDialog(parent),
      workspace_(workspace),
      level_(workspace.current()->level()),
      element_(std::move(start)),
      replaced_(std::move(replaced)) {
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
    layout->addWidget(rowOf({traitsColumn(), pictureColumn()}, 28), 1);
    layout->addWidget(rowOf({fault, buttons}));
    refresh();
    auto* name = findChild<QLineEdit*>("elementName");
    name->setFocus();
    name->selectAll();
}

Element ElementDialog::element() const {
    Element made = element_;
    if (made.layer != Layer::Pieces) made.falls = made.swappable = made.exits = false;
    if (made.layer == Layer::Pieces) made.hitByClearOn = false;
    if (made.layer != Layer::Cover) made.pins = false;
    if (!made.hitByClearBeside && !made.hitByClearOn) made.color = 0;
    return made;
}

void ElementDialog::refresh() {
    for (const auto& refresher : refreshers_) refresher();
}

QCheckBox* ElementDialog::trait(const QString& id, const QString& text, bool Element::*member,
                                const std::vector<Layer>& layers) {
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
        element_.*member = on;
        // An item that did not fall would never reach an exit.
        if (member == &Element::exits && on) element_.falls = true;
        refresh();
    });
    refreshers_.emplace_back([this, box, member, layers] {
        box->setChecked(element().*member);
        box->setEnabled(layers.empty() || std::find(layers.begin(), layers.end(), element_.layer) != layers.end());
    });
    return box;
}

void ElementDialog::addStarterRow() {
    QComboBox* field = choiceField("elementStarter", Tr::tr("Start from"));
    field->setPlaceholderText(Tr::tr("An example…"));
    const QStringList roles{Tr::tr("Item to drop"),   Tr::tr("Spreading obstacle"), Tr::tr("Hit by one colour"),
                            Tr::tr("Leaves a piece"), Tr::tr("Emits pieces"),       Tr::tr("Floor to clear"),
                            Tr::tr("Cover that pins")};
    for (const Element& starter : starterElements())
        field->addItem(artIcon("elements/" + QString::fromStdString(starter.picture)), roles.value(field->count()));
    connect(field, &QComboBox::activated, this, [this](int index) {
        const std::string name = element_.name;
        element_ = starterElements()[index];
        element_.name =
            findChild<QLineEdit*>("elementName")->isModified() ? name : freeElementName(level_, element_.name);
        refresh();
    });
    form_->addRow(mutedLabel(field->accessibleName()), field);
}

void ElementDialog::addNameRow() {
    QLineEdit* field = textField("elementName", Tr::tr("Name"));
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

void ElementDialog::addLayerAndHitsRows() {
    QComboBox* layer = choiceField("elementLayer", Tr::tr("Layer"));
    layer->addItems(
        {Tr::tr("Pieces: in place of a tile"), Tr::tr("Floor: under a tile"), Tr::tr("Cover: over a tile")});
    connect(layer, &QComboBox::activated, this, [this](int index) {
        element_.layer = static_cast<Layer>(index);
        refresh();
    });
    auto* hits = new NumberField("elementHits", Tr::tr("Hits"), 0, limits::kHits);
    hits->setSpecialValueText(Tr::tr("Never breaks"));
    connect(hits, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        element_.hits = static_cast<int>(value);
        refresh();
    });
    refreshers_.emplace_back([this, layer, hits] {
        layer->setCurrentIndex(static_cast<int>(element_.layer));
        if (static_cast<int>(hits->value()) != element_.hits) hits->setValue(element_.hits);
    });
    form_->addRow(mutedLabel(layer->accessibleName()), layer);
    form_->addRow(mutedLabel(hits->accessibleName()), hits);
}

void ElementDialog::addColorRow() {
    QComboBox* field = choiceField("elementColor", Tr::tr("Clears of"));
    field->addItem(tokenIcon(workspace_, Token::random()), Tr::tr("Any colour"));
    for (const Choice<qint64>& color : colorChoices(*workspace_.current(), workspace_))
        field->addItem(color.icon, color.text);
    connect(field, &QComboBox::activated, this, [this](int color) {
        element_.color = color;
        refresh();
    });
    refreshers_.emplace_back([this, field] {
        const Element shown = element();
        field->setCurrentIndex(shown.color);
        field->setEnabled(shown.hitByClearBeside || shown.hitByClearOn);
    });
    form_->addRow(mutedLabel(field->accessibleName()), field);
}

void ElementDialog::addProductRow(const QString& id, const QString& name, std::string Element::*product,
                                  const QString& tip) {
    QComboBox* field = choiceField(id, name);
    field->setToolTip(tip);
    field->addItem(Tr::tr("Nothing"), QString());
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
    form_->addRow(mutedLabel(name), field);
}

QWidget* ElementDialog::traitsColumn() {
    auto* column = new QWidget;
    form_ = new QFormLayout(column);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(8);
    form_->setHorizontalSpacing(14);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (replaced_.empty()) addStarterRow();
    addNameRow();
    addLayerAndHitsRows();
    form_->addRow(mutedLabel(Tr::tr("Is hit by")),
                  trait("hitByClearBeside", Tr::tr("A clear beside it"), &Element::hitByClearBeside, {}));
    const auto addTrait = [this](QCheckBox* box) { form_->addRow(QString(), box); };
    addTrait(
        trait("hitByClearOn", Tr::tr("A clear on its cell"), &Element::hitByClearOn, {Layer::Floor, Layer::Cover}));
    addTrait(trait("hitBySpecial", Tr::tr("A special"), &Element::hitBySpecial, {}));
    addColorRow();
    form_->addRow(mutedLabel(Tr::tr("Behaviour")),
                  trait("falls", Tr::tr("Falls like a tile"), &Element::falls, {Layer::Pieces}));
    addTrait(trait("swappable", Tr::tr("Can be swapped"), &Element::swappable, {Layer::Pieces}));
    addTrait(trait("exits", Tr::tr("Is an item that drops to an exit"), &Element::exits, {Layer::Pieces}));
    addTrait(trait("pins", Tr::tr("Pins the piece under it"), &Element::pins, {Layer::Cover}));
    addTrait(trait("spreads", Tr::tr("Spreads when none is hit"), &Element::spreads, {}));
    addProductRow("elementLeaves", Tr::tr("Leaves"), &Element::leaves, Tr::tr("Takes its place when it breaks"));
    addProductRow("elementEmits", Tr::tr("Emits"), &Element::emits, Tr::tr("Replaces a tile beside it at each hit"));
    return column;
}

QWidget* ElementDialog::pictureColumn() {
    const QString folder = workspace_.current()->file().folder();
    QLabel* portrait = plainLabel();
    portrait->setFixedSize(kPortraitSide, kPortraitSide);
    QLabel* source = noteLabel();
    source->setObjectName("pictureSource");
    source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* summary = plainLabel();
    summary->setObjectName("elementSummary");
    summary->setWordWrap(true);
    summary->setAlignment(Qt::AlignTop);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    summary->setMinimumHeight(fontMetrics().lineSpacing() * 6);
    auto* chooser = new PictureChooser(folder, [this](const std::string& picture) {
        element_.picture = picture;
        refresh();
    });
    refreshers_.emplace_back([=, this] {
        const Element shown = element();
        const QString picture = QString::fromStdString(shown.picture);
        portrait->setPixmap(elementPortrait(shown, level_.mode, folder).pixmap(portrait->size(), devicePixelRatioF()));
        source->setText(
            hasArt(Skin(level_, folder).elementArt(shown, 1))
                ? picture
                : Tr::tr("“%1” is missing, so a placeholder stands in. The level keeps the name.").arg(picture));
        summary->setText(elementSummary(shown, level_));
        chooser->mark(shown.picture);
    });
    return columnOf({rowOf({portrait, source}, 12), chooser, dividerLine(), summary}, 10);
}

}  // namespace mw
