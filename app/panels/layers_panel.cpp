#include "app/panels/layers_panel.h"

#include <QUndoView>

#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

QToolButton* layerToggle(QAction* action, const QString& offIcon, const QString& onIcon) {
    const auto showState = [=](bool on) {
        action->setIcon(on ? themedIcon(onIcon) : themedIcon(offIcon, &Theme::muted));
    };
    showState(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, showState);
    return actionButton(action);
}

}  // namespace

QString layerCommand(const QString& verb, Layer layer) {
    return "view." + verb + '.' + nameOf(layer).data();
}

QWidget* layersPanel(Commands& commands) {
    const auto column = [&](Layer layer) {
        QLabel* name = mutedLabel(layerName(layer));
        name->setAlignment(Qt::AlignHCenter);
        return columnOf(
            {name, rowOf({nullptr, layerToggle(commands.action(layerCommand("hide", layer)), "eye", "eye-off"),
                          layerToggle(commands.action(layerCommand("lock", layer)), "unlock", "lock"), nullptr},
                         0)});
    };
    QWidget* panel = rowOf({column(Layer::Cover), column(Layer::Pieces), column(Layer::Floor)}, 0);
    panel->setContentsMargins(4, 0, 4, 4);
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return panel;
}

QWidget* historyPanel(Workspace& workspace) {
    auto* view = new QUndoView;
    view->setObjectName("history");
    view->setAccessibleName(Tr::tr("History"));
    view->setEmptyLabel(Tr::tr("Start"));
    view->setCleanIcon(themedIcon("save", &Theme::muted));
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformItemSizes(true);
    view->setFocusPolicy(Qt::TabFocus);
    view->viewport()->setAutoFillBackground(false);
    QObject::connect(&workspace, &Workspace::changed, view, [&workspace, view](Aspects what) {
        Document* document = workspace.current();
        if (what.testFlag(Aspect::Documents)) view->setStack(document != nullptr ? &document->history() : nullptr);
    });
    QWidget* panel = columnOf({view});
    panel->setContentsMargins(8, 4, 0, 0);
    return panel;
}

}  // namespace mw
