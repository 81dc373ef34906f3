#include "app/panels/timeline.h"

#include <QSlider>

#include "app/panels/step_strip.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

QSlider* scrubSlider(Workspace& workspace) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("scrub");
    slider->setAccessibleName(Tr::tr("Position in the game"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setPageStep(4);
    QObject::connect(slider, &QSlider::valueChanged, slider, [&workspace](int position) {
        if (PlaySession* play = workspace.current()->play()) play->seek(position);
    });
    workspace.watch(slider, Aspect::Play, [slider](Document& document) {
        const PlaySession* play = document.play();
        const QSignalBlocker quiet(slider);
        slider->setRange(0, play != nullptr ? play->lastPosition() : 0);
        slider->setValue(play != nullptr ? play->position() : 0);
        slider->setEnabled(slider->maximum() > 0);
    });
    return slider;
}

QComboBox* speedChoice(Workspace& workspace) {
    QComboBox* speed = choiceField("speed", Tr::tr("Animation speed"));
    for (const double factor : {0.25, 0.5, 1.0, 2.0, 4.0}) speed->addItem(Tr::tr("%L1×").arg(factor), factor);
    speed->setCurrentIndex(speed->findData(1.0));
    speed->setToolTip(speed->accessibleName());
    speed->setFixedWidth(speed->fontMetrics().horizontalAdvance(speed->itemText(0)) + 34);
    speed->setFocusPolicy(Qt::TabFocus);
    const auto apply = [&workspace, speed] {
        if (PlaySession* play = workspace.current()->play()) play->setSpeed(speed->currentData().toDouble());
    };
    QObject::connect(speed, &QComboBox::activated, speed, apply);
    workspace.watch(speed, Aspect::Play, [apply](Document&) { apply(); });
    return speed;
}

}  // namespace

Timeline::Timeline(Workspace& workspace, Commands& commands) {
    QWidget* transport = rowOf({}, 0);
    for (const char* id : {"play.first", "play.back", "play.run", "play.forward", "play.last"})
        transport->layout()->addWidget(actionButton(commands.action(id)));
    QAction* run = commands.action("play.run");
    QObject::connect(run, &QAction::toggled, run, [run](bool on) { run->setIcon(themedIcon(on ? "pause" : "play")); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 8, 3);
    row->setSpacing(8);
    row->addWidget(transport);
    row->addWidget(columnOf({new StepStrip(workspace), scrubSlider(workspace)}));
    row->addWidget(speedChoice(workspace));
    addButton(commands.action("play.restart"));
    setObjectName("timeline");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Timeline::addButton(QAction* action) {
    layout()->addWidget(actionButton(action));
}

}  // namespace mw
