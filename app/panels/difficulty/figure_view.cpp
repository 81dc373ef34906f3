#include "app/panels/difficulty/figure_view.h"

#include <QPainter>

namespace mw {
namespace {

Theme greyed(Theme theme) {
    for (const auto color :
         {&Theme::text, &Theme::muted, &Theme::accent, &Theme::accentText, &Theme::good, &Theme::warning, &Theme::bad})
        theme.*color = theme.disabled;
    return theme;
}

}  // namespace

FigureView::FigureView(const QString& id, const QString& name, Workspace& workspace, Playtester& playtester)
    : workspace_(workspace), playtester_(playtester) {
    setObjectName(id);
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&playtester, &Playtester::changed, this, [this] {
        setAccessibleDescription(playtester_.isFresh() ? describe(*playtester_.figures()) : QString());
        update();
    });
    // Stars and the target change no figure, but are drawn among them.
    workspace.watch(this, Aspect::Level, [this](Document& document) {
        if (!document.inGesture()) update();
    });
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    if (workspace_.current() == nullptr) return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (const Figures* figures = playtester_.figures())
        draw(painter, *figures, playtester_.isFresh() ? currentTheme() : greyed(currentTheme()));
    else
        drawWithoutFigures(painter, currentTheme());
}

}  // namespace mw
