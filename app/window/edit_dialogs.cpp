#include "app/window/edit_dialogs.h"

#include <QButtonGroup>
#include <QPushButton>

#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

QComboBox* inkChoice(Workspace& workspace, const QString& id, const QString& name, const std::vector<Ink>& inks,
                     const Ink& chosen) {
    QComboBox* field = choiceField(id, name);
    for (const Ink& ink : inks) {
        field->addItem(tokenIcon(workspace, ink.token), tokenName(ink.token, workspace.current()->level()));
        if (ink == chosen) field->setCurrentIndex(field->count() - 1);
    }
    return field;
}

std::vector<Ink> replacementsFor(const Level& level, const Ink& brush) {
    std::vector<Ink> inks{{.token = Token::random()}, {.token = Token::hole()}, {}};
    for (int color = 1; color <= maxColors(level.mode); ++color) inks.push_back({.token = Token::tile(color)});
    for (const Element* element : availableElements(level)) inks.push_back({element->layer, element->token()});
    if (std::find(inks.begin(), inks.end(), brush) == inks.end()) inks.push_back(brush);
    return inks;
}

/// Nine buttons, whose ids count row by row.
QWidget* anchorGrid(QButtonGroup& anchors) {
    const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                            Tr::tr("Left"),        Tr::tr("Centre"), Tr::tr("Right"),
                            Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->setColumnStretch(3, 1);
    for (int place = 0; place < names.size(); ++place) {
        auto* button = new QPushButton;
        button->setObjectName("anchor" + QString::number(place));
        button->setAccessibleName(names[place]);
        button->setToolTip(names[place]);
        button->setFixedSize(30, 30);
        button->setCheckable(true);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::toggled, button,
                         [button](bool on) { button->setIcon(on ? themedIcon("check") : QIcon()); });
        anchors.addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    anchors.button(4)->setChecked(true);
    return box;
}

}  // namespace

void askToReplace(MainWindow& window, Document& document) {
    Workspace& workspace = window.workspace();
    const std::shared_ptr<const Level> level = document.sharedLevel();
    const bool whole = document.selection().empty();
    const Region region = whole ? level->board.pieces.cells() : document.selection();
    const Ink brush{workspace.brush().ink.layer,
                    fitted(workspace.brush().ink.token, *level, workspace.brush().ink.layer)};
    const std::vector<Ink> present = inksIn(level->board, region);
    const std::vector<Ink> possible = replacementsFor(*level, brush);

    FormDialog dialog(&window, whole ? Tr::tr("Replace in the Level") : Tr::tr("Replace in the Selection"),
                      Tr::tr("Replace"));
    const QComboBox* from = dialog.add(
        inkChoice(workspace, "replaceFrom", Tr::tr("Replace"), present, topInk(level->board, document.view().cursor)));
    const QComboBox* to = dialog.add(inkChoice(workspace, "replaceWith", Tr::tr("With"), possible, brush));
    if (!dialog.confirmed()) return;
    const Ink& old = present[from->currentIndex()];
    const Ink& fresh = possible[to->currentIndex()];
    if (const LayerSet layers = document.view().editable();
        !layers.has(hostOf(old.layer)) || !layers.has(hostOf(fresh.layer)))
        emit workspace.notice(Tr::tr("That layer is locked or hidden."));
    else
        document.edit(Tr::tr("Replace %1").arg(from->currentText().toLower()),
                      replaced(document.level(), region, old, fresh));
}

void askToKeepStamp(MainWindow& window, Document& document) {
    Workspace& workspace = window.workspace();
    const Block block =
        document.selection().empty() ? *workspace.brush().stamp : document.blockOf(document.selection());
    FormDialog dialog(&window, Tr::tr("Keep as Stamp"), Tr::tr("Keep"));
    QLineEdit* name = dialog.add(textField("stampName", Tr::tr("Name")));
    const auto& stamps = workspace.stamps();
    for (int number = 1; name->placeholderText().isEmpty(); ++number) {
        const QString numbered = Tr::tr("Stamp %1").arg(number);
        if (std::none_of(stamps.begin(), stamps.end(), [&](const auto& stamp) { return stamp->name == numbered; }))
            name->setPlaceholderText(numbered);
    }
    if (!dialog.confirmed()) return;
    const QString typed = name->text().simplified();
    workspace.keepStamp({typed.isEmpty() ? name->placeholderText() : typed, block});
}

void askToResize(MainWindow& window, Document& document) {
    FormDialog dialog(&window, Tr::tr("Resize"), Tr::tr("Resize"));
    NumberField* width = dialog.add(new NumberField("newWidth", Tr::tr("Width"), 1, limits::kSide));
    NumberField* height = dialog.add(new NumberField("newHeight", Tr::tr("Height"), 1, limits::kSide));
    width->setValue(document.level().board.width());
    height->setValue(document.level().board.height());
    width->selectAll();
    QButtonGroup anchors;
    dialog.addRow(Tr::tr("Anchor"), anchorGrid(anchors));

    // The board beside the dialog shows the result as it is chosen.
    const std::shared_ptr<const Level> before = document.sharedLevel();
    const auto show = [&] {
        document.updateGesture(resized(*before, static_cast<int>(width->value()), static_cast<int>(height->value()),
                                       static_cast<Anchor>(anchors.checkedId() % 3),
                                       static_cast<Anchor>(anchors.checkedId() / 3)));
    };
    for (const NumberField* side : {width, height})
        QObject::connect(side, &QDoubleSpinBox::valueChanged, &anchors, show);
    QObject::connect(&anchors, &QButtonGroup::idToggled, &anchors, show);
    dialog.move(window.mapToGlobal(QPoint(window.width() - dialog.sizeHint().width() - 16, 90)));
    document.beginGesture(Tr::tr("Resize"));
    if (dialog.confirmed())
        document.endGesture();
    else
        document.cancelGesture();
}

}  // namespace mw
