#include "app/pack/panels/pack_controls.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileInfo>
#include <QKeyEvent>
#include <QProgressBar>

#include "app/pack/panels/pack_conflict.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

class LevelKeys : public QObject {
public:
    LevelKeys(QAbstractItemView& view, Commands& commands) : QObject(&view), view_(view), commands_(commands) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
        static const QHash<int, QString> commandOfKey{
            {Qt::Key_Delete, "pack.remove"},
            {Qt::Key_Backspace, "pack.remove"},
            {Qt::Key_F2, "pack.rename"},
            {QKeyCombination(Qt::CTRL, Qt::Key_D).toCombined(), "pack.duplicate"},
            {QKeyCombination(Qt::ALT, Qt::Key_Up).toCombined(), "pack.moveUp"},
            {QKeyCombination(Qt::ALT, Qt::Key_Down).toCombined(), "pack.moveDown"},
        };
        const auto& key = static_cast<QKeyEvent&>(*event);
        const QString id = commandOfKey.value(key.keyCombination().toCombined() & ~Qt::KeypadModifier);
        if (event->type() == QEvent::ShortcutOverride) {
            const bool steers = (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown &&
                                 !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) ||
                                key.key() == Qt::Key_Return || key.matches(QKeySequence::SelectAll);
            event->setAccepted(steers || !id.isEmpty());
            return event->isAccepted();
        }
        if (id.isEmpty()) return false;
        commands_.action(id)->trigger();
        // Opening a level hands the focus to the board, where the next Delete would erase a cell.
        if (view_.isVisible()) view_.setFocus();
        return true;
    }

private:
    QAbstractItemView& view_;
    Commands& commands_;
};

QString progressText(const Batch& batch) {
    const QString text = Tr::tr("%1: %2 of %3").arg(batch.title(), numberText(batch.done()), numberText(batch.total()));
    const std::optional<qint64> seconds = batch.secondsLeft();
    if (!seconds) return text;
    return *seconds < 90 ? Tr::tr("%1, %2 s left").arg(text).arg(*seconds + 1)
                         : Tr::tr("%1, %2 min left").arg(text).arg((*seconds + 30) / 60);
}

}  // namespace

QWidget* levelFilter(PackDesk& desk, const QString& id) {
    QLineEdit* field = textField(id, Tr::tr("Filter"));
    field->setPlaceholderText(Tr::tr("Filter"));
    field->setClearButtonEnabled(true);
    field->setToolTip("<p>" +
                      Tr::tr("Words from a level's name, file, mode, tags or elements; numbers, such as 20-40; or "
                             "broken, unsaved, unmeasured, off-target, surprise, edited (since its player data). A "
                             "minus before a word leaves it out.") +
                      "</p>");
    field->setText(desk.filter());
    QObject::connect(field, &QLineEdit::textChanged, &desk, &PackDesk::setFilter);
    QObject::connect(&desk, &PackDesk::listed, field, [field, &desk] {
        if (field->text() != desk.filter()) field->setText(desk.filter());
    });
    return field;
}

QWidget* batchStrip(Batch& batch, const QString& id) {
    auto* label = new ElidedLabel(id + ".text");
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(6);
    bar->setAccessibleName(Tr::tr("Progress"));
    QWidget* strip = rowOf(
        {columnOf({label, bar}, 3), iconButton(id + ".cancel", "stop", Tr::tr("Cancel"), [&batch] { batch.cancel(); })},
        8);
    strip->setObjectName(id);
    strip->setContentsMargins(10, 4, 6, 4);
    strip->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    const auto follow = [=, &batch] {
        label->setText(progressText(batch));
        bar->setRange(0, std::max(1, batch.total()));
        bar->setValue(batch.done());
        QPalette colors = bar->palette();
        colors.setColor(QPalette::Highlight, currentTheme().accent);
        bar->setPalette(colors);
    };
    QObject::connect(&batch, &Batch::progressed, strip, [=, &batch] {
        follow();
        strip->setVisible(batch.isRunning());
    });
    follow();
    if (!batch.isRunning()) strip->hide();
    return strip;
}

QWidget* packFaultLabel(PackDesk& desk) {
    QLabel* label = plainLabel();
    label->setObjectName("packFault");
    label->setWordWrap(true);
    label->setContentsMargins(10, 4, 10, 4);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto follow = [label, &desk] {
        QPalette colors = label->palette();
        colors.setColor(QPalette::WindowText, currentTheme().bad);
        label->setPalette(colors);
        label->setText(Tr::tr("The pack file cannot be read: %1").arg(desk.pack.fault()));
        const bool isSilent = desk.pack.fault().isEmpty() || desk.pack.hasSides();
        if (isSilent || label->parent() != nullptr) label->setHidden(isSilent);
    };
    QObject::connect(&desk, &PackDesk::listed, label, follow);
    follow();
    return label;
}

QPushButton* commandButton(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), ' ' + text);
    button->setObjectName("button." + action->objectName());
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void addLevelMenuAndKeys(QAbstractItemView& view, PackDesk& desk, Commands& commands) {
    view.installEventFilter(new LevelKeys(view, commands));
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&view, &QWidget::customContextMenuRequested, &view, [&](QPoint at) {
        commands.popUp({"pack.add", "pack.duplicate", "pack.draft", "pack.rename", "pack.remove", "", "pack.moveUp",
                        "pack.moveDown", "pack.moveTo", "", "pack.edit", "pack.targets", "pack.simulate", "pack.tune",
                        "pack.export"},
                       view.viewport()->mapToGlobal(at));
        desk.pointsAtChosen = true;
        QObject::connect(QApplication::activePopupWidget(), &QObject::destroyed, &desk,
                         [&desk] { desk.pointsAtChosen = false; });
    });
}

void openPackLevel(QWidget& parent, OpenPack& pack, const QString& listed) {
    const QString path = listed;  // NOLINT(performance-unnecessary-copy-initialization): the list may change.
    if (pack.hasSides() && pack.documentOf(path) == nullptr) {
        if (!settlePackConflict(parent, QString(pack.folder()))) return;
        pack.refreshSoon();
    }
    if (const std::optional<Error> error = pack.browse(path))
        if (ask(&parent, Tr::tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()), causeOf(*error, path),
                {Tr::tr("Open as Text"), Tr::tr("Close")}) == 0)
            QDesktopServices::openUrl(QUrl::fromLocalFile(path));
}

}  // namespace mw
