#include <QAccessible>
#include <QStatusBar>
#include <QTimer>

#include "app/canvas/cell_stack.h"
#include "app/canvas/highlights.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/steady_strip.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

/// A message that lies on the status bar, clear of the board, for long enough to read it.
class Toast : public QLabel {
public:
    Toast(Workspace& workspace, QWidget& place) : QLabel(place.window()) {
        setObjectName("notice");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setAlignment(Qt::AlignCenter);
        setContentsMargins(14, 4, 14, 4);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        timer_.setSingleShot(true);
        connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
        connect(&workspace, &Workspace::changed, this, [this, &workspace] {
            if (workspace.current() == nullptr) hide();
        });
        connect(&workspace, &Workspace::notice, this, [this, &workspace, &place](const QString& message) {
            if (workspace.current() == nullptr) return;
            setText(message);
            const int across = std::max(place.width(), parentWidget()->width() / 2) - 8;
            resize(across, heightForWidth(across));
            move(4, parentWidget()->height() - height() - 1);
            show();
            raise();
            timer_.start(2'000 + 40 * static_cast<int>(message.size()));
            QAccessibleEvent alert(this, QAccessible::Alert);
            QAccessible::updateAccessibility(&alert);
        });
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            drawCard(painter, inset(rect(), 0.5), 6, blended(currentTheme().panel, currentTheme().accent, 0.25),
                     currentTheme().accentText);
        }
        QLabel::paintEvent(event);
    }

private:
    QTimer timer_;
};

QString describeCell(const Scene& scene) {
    if (!scene.onBoard()) return {};
    const Cell cell = scene.cell();
    QStringList parts{Tr::tr("Row %1, column %2").arg(cell.row).arg(cell.column)};
    for (const StackEntry& entry : stackAt(scene, cell)) parts << entry.text;
    return parts.join(" · ");
}

}  // namespace

void installStatusBar(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Canvas& canvas = window.canvas();

    auto* cell = new ElidedLabel("statusCell");
    auto* hint = new ElidedLabel("statusHint", QPalette::PlaceholderText);
    auto* summary = new ElidedLabel("statusSummary");
    auto* zoom = new ElidedLabel("statusZoom", QPalette::PlaceholderText);
    hint->setAlignment(Qt::AlignHCenter);
    summary->setAlignment(Qt::AlignRight);
    zoom->setAlignment(Qt::AlignRight);
    zoom->setFixedWidth(zoom->fontMetrics().horizontalAdvance(Tr::tr("Zoom %1%").arg(8888)));
    QWidget* row = rowOf({cell, hint, summary, zoom}, 10);
    row->setContentsMargins(10, 1, 12, 1);
    auto* layout = static_cast<QBoxLayout*>(row->layout());
    layout->setStretchFactor(cell, 28);
    layout->setStretchFactor(hint, 56);
    layout->setStretchFactor(summary, 16);
    QStatusBar* bar = window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->addPermanentWidget(steadyStrip(row), 1);
    new Toast(workspace, *row);

    const auto follow = [=, &canvas](Document& document) {
        const Scene scene = canvas.scene();
        cell->setText(describeCell(scene));
        hint->setText(canvas.hint());
        summary->setText(highlightSummary(scene));
        const int percent = qRound(document.view().zoom * 100);
        zoom->setText(Tr::tr("Zoom %1%").arg(percent));
        zoom->setVisible(percent != 100);
    };
    workspace.watch(bar, Aspect::Analysis | Aspect::Play | Aspect::View | Aspect::Brush, follow);
    QObject::connect(&canvas, &Canvas::pointerMoved, bar, [&workspace, follow] { follow(*workspace.current()); });
    bar->hide();
    QObject::connect(&workspace, &Workspace::changed, bar,
                     [&workspace, bar] { bar->setVisible(workspace.current() != nullptr); });
}

}  // namespace mw
