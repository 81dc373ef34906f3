#include "app/pack/panels/element_chart.h"

#include <QHelpEvent>
#include <QToolTip>

#include "app/pack/panels/pack_controls.h"
#include "app/pack/panels/pack_questions.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

struct ElementUse {
    std::string name;
    std::shared_ptr<const StoredLevel> first;
    std::vector<int> places;

    QString title() const { return targetName(name, first->settings()); }

    /// First level, number of levels, mean gap and longest gap.
    QStringList figures() const {
        int longest = 0;
        for (std::size_t index = 1; index < places.size(); ++index)
            longest = std::max(longest, places[index] - places[index - 1]);
        const bool returns = places.size() > 1;
        return {numberText(places.front() + 1), numberText(std::ssize(places)),
                returns ? tenthsText(shareOf(places.back() - places.front(), std::ssize(places) - 1)) : Tr::tr("never"),
                returns ? numberText(longest) : QString()};
    }
};

std::vector<ElementUse> elementUsesIn(const std::vector<PackLevel>& levels) {
    std::vector<ElementUse> uses;
    std::map<std::string, std::size_t> rows;
    for (int place = 0; place < std::ssize(levels); ++place) {
        if (!levels[place].level) continue;
        for (const std::string& name : levels[place].level->elementNames()) {
            const std::size_t row = rows.emplace(name, uses.size()).first->second;
            if (row == uses.size()) uses.push_back({name, levels[place].level});
            uses[row].places.push_back(place);
        }
    }
    return uses;
}

class ElementChart : public QWidget {
public:
    explicit ElementChart(PackDesk& desk) : desk_(desk) {
        setObjectName("elementChart");
        setAccessibleName(Tr::tr("Where each element appears"));
        connect(&desk, &PackDesk::listed, this, &ElementChart::follow);
        connect(&desk, &PackDesk::choiceChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) return QWidget::event(event);
        const auto& help = *static_cast<QHelpEvent*>(event);
        const std::optional<int> place = markAt(help.pos());
        QToolTip::showText(
            help.globalPos(),
            place ? plainToolTip(numberText(*place + 1) + "  " + desk_.pack.levels()[*place].title()) : QString(),
            this);
        return true;
    }

    void mousePressEvent(QMouseEvent* event) override {
        const ElementUse* use = useAt(event->pos());
        if (use == nullptr) return;
        QStringList paths;
        for (const int place : use->places) paths << desk_.pack.levels()[place].path;
        desk_.choose(paths);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (const std::optional<int> place = markAt(event->pos()))
            openPackLevel(*this, desk_.pack, QString(desk_.pack.levels()[*place].path));
    }

    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const Theme& theme = currentTheme();
        if (uses_.empty())
            return drawLabel(painter, rect(), Tr::tr("No level of this pack has an element yet."), font(), theme.muted,
                             Qt::AlignHCenter);
        const QFont heading = sizedFont(11.5, QFont::DemiBold);
        drawLabel(painter, QRect(kEdge, 0, kNameWidth, kRowHeight), Tr::tr("Element"), heading, theme.muted);
        drawFigures(painter, 0, {Tr::tr("First in"), Tr::tr("Levels"), Tr::tr("Returns every"), Tr::tr("Longest gap")},
                    heading, theme.muted);
        int stride = 1;
        for (int turn = 0; stride * pitch() < 44; ++turn) stride *= turn % 2 == 0 ? 5 : 2;
        for (int number = stride; number <= std::ssize(desk_.pack.levels()); number += stride) {
            drawLabel(painter, QRectF(xOf(number - 1) - 30, 0, 60, kRowHeight), numberText(number), sizedFont(11),
                      theme.muted, Qt::AlignHCenter);
            painter.fillRect(QRect(qRound(xOf(number - 1)), kRowHeight, 1, kRowHeight * static_cast<int>(uses_.size())),
                             faded(theme.border, 0.5));
        }
        for (int row = 0; row < std::ssize(uses_); ++row)
            if (const int top = (row + 1) * kRowHeight; event->rect().intersects({0, top, width(), kRowHeight}))
                drawRow(painter, uses_[row], top, theme);
    }

private:
    static constexpr int kRowHeight = 28;
    static constexpr int kEdge = 18;
    static constexpr int kNameWidth = 150;
    static constexpr std::array<int, 4> kFigureWidths{56, 60, 100, 92};
    static constexpr int kMarksLeft = kEdge + kNameWidth + 56 + 60 + 100 + 92 + 28;

    void follow() {
        if (!isVisible()) return;
        uses_ = elementUsesIn(desk_.pack.levels());
        QStringList lines;
        for (const ElementUse& use : uses_) {
            const QStringList figures = use.figures();
            lines << Tr::tr("%1: first in level %2, and in %3")
                         .arg(use.title(), figures[0], levelCount(std::ssize(use.places)));
        }
        setAccessibleDescription(lines.join('\n'));
        setMinimumHeight(kRowHeight * (static_cast<int>(uses_.size()) + 1));
        update();
    }

    qreal pitch() const {
        return std::max(1, width() - kMarksLeft - kEdge) /
               std::max(1.0, static_cast<qreal>(desk_.pack.levels().size()));
    }
    qreal xOf(int place) const { return kMarksLeft + (place + 0.5) * pitch(); }

    const ElementUse* useAt(QPoint point) const {
        const int row = point.y() / kRowHeight - 1;
        return row >= 0 && row < std::ssize(uses_) ? &uses_[row] : nullptr;
    }

    std::optional<int> markAt(QPoint point) const {
        const ElementUse* use = useAt(point);
        if (use == nullptr) return std::nullopt;
        const auto distance = [&](int place) { return std::abs(xOf(place) - point.x()); };
        const int nearest = *std::min_element(use->places.begin(), use->places.end(),
                                              [&](int a, int b) { return distance(a) < distance(b); });
        return distance(nearest) <= 8 ? std::optional(nearest) : std::nullopt;
    }

    static void drawFigures(QPainter& painter, int top, const QStringList& texts, const QFont& type,
                            const QColor& color) {
        int left = kEdge + kNameWidth;
        for (int column = 0; column < texts.size(); left += kFigureWidths[column++])
            drawLabel(painter, QRect(left, top, kFigureWidths[column], kRowHeight), texts[column], type, color,
                      Qt::AlignRight);
    }

    void drawRow(QPainter& painter, const ElementUse& use, int top, const Theme& theme) const {
        const Level& level = use.first->settings();
        const qreal middle = top + kRowHeight / 2.0;
        painter.fillRect(QRect(0, top, width(), 1), faded(theme.border, 0.5));
        if (const Element* element = findElement(level, use.name))
            Skin(level, desk_.pack.folder())
                .drawSwatch(painter, element->token(), squareAt({kEdge + 11.0, middle}, 22));
        drawLabel(painter, QRect(kEdge + 30, top, kNameWidth - 30, kRowHeight), use.title(), font(), theme.text);
        drawFigures(painter, top, use.figures(), font(), theme.text);
        const qreal wide = std::clamp(pitch() - 3, 2.0, 12.0);
        painter.fillRect(
            QRectF(QPointF(xOf(use.places.front()), middle - 0.5), QPointF(xOf(use.places.back()), middle + 0.5)),
            theme.border);
        qreal drawnTo = 0;
        for (const int place : use.places) {
            if (xOf(place) < drawnTo) continue;  // Thousands of levels share a few hundred pixels.
            drawnTo = xOf(place) + wide / 2;
            const bool isFirst = place == use.places.front();
            const qreal tall = isFirst ? 18 : 12;
            drawCard(
                painter, {xOf(place) - wide / 2, middle - tall / 2, wide, tall}, wide / 4,
                isFirst ? theme.accentText : theme.muted,
                wide > 4 && desk_.isChosen(desk_.pack.levels()[place].path) ? QPen(theme.text, 1.5) : QPen(Qt::NoPen));
        }
    }

    PackDesk& desk_;
    std::vector<ElementUse> uses_;
};

}  // namespace

QWidget* elementChart(PackDesk& desk) {
    return scrolling(new ElementChart(desk));
}

}  // namespace mw
