#include "app/panels/advice/offer_list.h"

#include <QAbstractButton>
#include <QFocusEvent>

#include "app/panels/difficulty/phrases.h"
#include "app/render/board_painter.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/tr.h"
#include "app/tools/ghost.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

class OfferCard : public QAbstractButton {
public:
    OfferCard(Adviser& adviser, std::size_t index) : adviser_(adviser), index_(index) {
        const Offer& offer = adviser.offers()[index];
        const CountedRate& rate = offer.suggestion.rate;
        picture_ = offer.picture;
        setObjectName(QString("suggestion.%1").arg(index));
        setText(QString::fromStdString(offer.suggestion.change));
        rate_ = percentText(rate.rate);
        setAccessibleName(Tr::tr("%1: %2").arg(text(), rate_));
        setToolTip("<p>" +
                   (rate.isPredicted ? Tr::tr("%1. Players are then predicted to win %2 to %3. Click to apply it.")
                                     : Tr::tr("%1. The bot then wins %2 to %3 of new games. Click to apply it."))
                       .arg(text().toHtmlEscaped(), percentText(rate.interval.low).toHtmlEscaped(),
                            percentText(rate.interval.high).toHtmlEscaped()) +
                   "</p>");
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(Adviser::kPictureSide + 2 * kMargin);
        connect(this, &QAbstractButton::clicked, this, [this] { adviser_.apply(index_); });
    }

protected:
    bool event(QEvent* event) override {
        const bool isTabbedTo = event->type() == QEvent::FocusIn &&
                                static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason;
        if (event->type() == QEvent::Enter || isTabbedTo) adviser_.point(index_);
        if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
            adviser_.point(std::nullopt);
        return QAbstractButton::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int kRateWidth = 46;
        const Theme& theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawCard(painter, inset(rect(), 0.5), 6, underMouse() ? theme.hover : theme.raised,
                 QPen(hasFocus() || underMouse() ? theme.accentText : theme.border, 1));
        const QRect square(kMargin, kMargin, Adviser::kPictureSide, Adviser::kPictureSide);
        drawChange(painter, square);
        const QRect words = rect().adjusted(square.right() + 9, 2, -kRateWidth - 10, -2);
        painter.setFont(sizedFont(12));
        painter.setPen(theme.text);
        painter.drawText(words, static_cast<int>(Qt::AlignVCenter) | Qt::TextWordWrap, text());
        drawLabel(painter, QRect(width() - kRateWidth - 10, 0, kRateWidth, height()), rate_, sizedFont(15, QFont::Bold),
                  theme.text, Qt::AlignRight);
    }

private:
    static constexpr int kMargin = 3;

    void drawChange(QPainter& painter, const QRect& square) const {
        constexpr int kFigureHeight = 17;
        // The board's own colour, for which the art is drawn.
        drawCard(painter, square, 5, currentTheme().cell);
        const int side = square.width() - (picture_.figure.isEmpty() ? 8 : kFigureHeight + 1);
        const QRect art(square.left() + (square.width() - side) / 2, square.top() + (picture_.figure.isEmpty() ? 4 : 2),
                        side, side);
        painter.drawImage(art, picture_.image.scaled(art.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation));
        drawLabel(painter, square.adjusted(0, square.height() - kFigureHeight, 0, 0), picture_.figure,
                  sizedFont(12, QFont::Bold), currentTheme().onAccent, Qt::AlignHCenter);
    }

    Adviser& adviser_;
    std::size_t index_;
    ChangePicture picture_;
    QString rate_;
};

}  // namespace

QWidget* offersOr(QWidget* usual, Adviser& adviser) {
    QLabel* title = headingLabel({});
    title->setObjectName("suggestions.title");
    QToolButton* close = iconButton("suggestions.close", "close", Tr::tr("Dismiss"), [&adviser] { adviser.dismiss(); });
    close->setIconSize({12, 12});
    QWidget* cards = columnOf({}, 4);
    QWidget* list = columnOf({rowOf({title, nullptr, close}), cards, nullptr});
    list->hide();
    // `usual` also hides for reasons of its own.
    QWidget* holder = columnOf({usual});
    QObject::connect(&adviser, &Adviser::changed, list, [&adviser, holder, list, title, cards] {
        QLayout& shown = *cards->layout();
        while (shown.count() > std::ssize(adviser.offers())) {
            const std::unique_ptr<QLayoutItem> item(shown.takeAt(0));
            item->widget()->hide();
            item->widget()->deleteLater();  // It may be the one that was clicked.
        }
        while (shown.count() < std::ssize(adviser.offers())) shown.addWidget(new OfferCard(adviser, shown.count()));
        title->setText(adviser.title());
        holder->setVisible(adviser.offers().empty());
        list->setVisible(!adviser.offers().empty());
    });
    return columnOf({holder, list});
}

void paintSuggestion(QPainter& painter, const Scene& scene, const Suggestion& suggestion) {
    const Region others = without(toRegion(groundCells(scene.board())), suggestion.cells);
    painter.fillPath(outlineOf(others, scene.layout, 0, 0), faded(currentTheme().frame, 0.55));
    paintGhost(painter, scene, suggestion.level, suggestion.cells);
    if (suggestion.cells.empty())
        drawPill(painter, scene.layout.boardRect().center(), QString::fromStdString(suggestion.change), 14,
                 darkTheme().accentText);
}

}  // namespace mw
