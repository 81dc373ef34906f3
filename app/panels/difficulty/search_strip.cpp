#include "app/panels/difficulty/search_strip.h"

#include <QAccessible>
#include <QPainter>

#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

class SearchStrip : public QWidget {
public:
    explicit SearchStrip(Searches& searches) : searches_(searches) {
        QLabel* message = plainLabel();
        message->setObjectName("search.message");
        message->setWordWrap(true);
        QToolButton* close = iconButton("search.cancel", "close", Tr::tr("Cancel"), [this] { searches_.cancel(); });
        close->setIconSize({12, 12});
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(12, 9, 6, 7);
        layout->addWidget(message, 1);
        layout->addWidget(close);
        hide();
        connect(&searches, &Searches::changed, this, [this, message, close] {
            const bool running = searches_.state() == Searches::State::Running;
            setVisible(searches_.state() != Searches::State::Idle);
            update();
            if (message->text() == searches_.message()) return;
            message->setText(searches_.message());
            close->setToolButtonStyle(running ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
            close->setToolTip(running ? Tr::tr("Cancel") : Tr::tr("Dismiss"));
            close->setAccessibleName(close->toolTip());
            QAccessibleEvent alert(message, QAccessible::Alert);
            QAccessible::updateAccessibility(&alert);
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme& theme = currentTheme();
        const bool running = searches_.state() == Searches::State::Running;
        const QColor color = running                                           ? theme.accentText
                             : searches_.state() == Searches::State::Succeeded ? theme.good
                                                                               : theme.warning;
        painter.fillRect(rect(), blended(theme.panel, color, 0.12));
        painter.fillRect(QRectF(0, 0, width(), 3), theme.border);
        painter.fillRect(QRectF(0, 0, width() * (running ? searches_.progress() : 1), 3), color);
    }

private:
    Searches& searches_;
};

}  // namespace

QWidget* searchStrip(Searches& searches) {
    return new SearchStrip(searches);
}

}  // namespace mw
