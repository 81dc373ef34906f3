#include "app/panels/difficulty/figure_rows.h"

#include "app/render/drawing.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr int kFigureRowHeight = 21;
constexpr int kFigureNoteHeight = 14;
constexpr int kRoomOverHeading = 8;

int roomOver(const FigureRow& row, bool isFirst) {
    return row.tone == FigureRow::Tone::Heading && !isFirst ? kRoomOverHeading : 0;
}

int heightOfRow(const FigureRow& row) {
    return kFigureRowHeight + (row.note.isEmpty() ? 0 : kFigureNoteHeight);
}

}  // namespace

FigureRows::FigureRows(const QString& id, const QString& name, Workspace& workspace, Playtester& playtester,
                       Source source, QMargins barRoom)
    : FigureView(id, name, workspace, playtester), source_(std::move(source)), barRoom_(barRoom) {
    connect(&playtester, &Playtester::changed, this, &FigureRows::refresh);
}

void FigureRows::refresh() {
    const Figures* figures = playtester().figures();
    if (figures == nullptr) return;
    int needed = 0;
    for (const FigureRow& row : source_(*figures)) needed += roomOver(row, needed == 0) + heightOfRow(row);
    // Rare losses turn up late, and the panel must not jump about until they do.
    setFixedHeight(figures->complete() ? needed : std::max(needed, minimumHeight()));
    if (playtester().isFresh()) setAccessibleDescription(describe(*figures));
    update();
}

QString FigureRows::describe(const Figures& figures) const {
    QStringList lines;
    for (const FigureRow& row : source_(figures))
        if (row.tone != FigureRow::Tone::Heading && row.tone != FigureRow::Tone::Stale)
            lines << (Tr::tr("%1: %2").arg(row.name, row.value) + ' ' + row.note).trimmed();
    return lines.join('\n');
}

void FigureRows::draw(QPainter& painter, const Figures& figures, const Theme& theme) {
    const QFont plain = sizedFont(12);
    const QFont strong = sizedFont(12, QFont::DemiBold);
    QRectF line(0, 0, width(), kFigureRowHeight);
    for (const FigureRow& row : source_(figures)) {
        line.translate(0, roomOver(row, line.top() == 0));
        const bool isHeading = row.tone == FigureRow::Tone::Heading;
        const bool isPlain = row.tone == FigureRow::Tone::Plain;
        const QRectF name(line.topLeft(), QSizeF(row.bar ? barRoom_.left() : line.width(), line.height()));
        drawLabel(painter, name, row.name, isHeading ? strong : plain, isHeading ? theme.muted : theme.text);
        const qreal taken =
            std::min(name.width(), QFontMetricsF(plain).horizontalAdvance(row.name)) + (row.goal ? 30 : 8);
        const QRectF rest = line.adjusted(taken, 0, 0, 0);
        const bool isStale = row.tone == FigureRow::Tone::Stale;
        drawFittedLabel(painter, rest, row.value, isPlain || isStale ? strong : plain,
                        isPlain   ? theme.text
                        : isStale ? theme.disabled
                                  : theme.muted,
                        Qt::AlignRight);
        if (row.goal) {
            const qreal text = std::min(rest.width(), QFontMetricsF(strong).horizontalAdvance(row.value));
            workspace().current()->skin().drawGoal(painter, *row.goal,
                                                   squareAt({line.right() - text - 13, line.center().y()}, 18));
        }
        if (row.bar) {
            QRectF bar(barRoom_.left(), line.center().y() - 3, width() - barRoom_.left() - barRoom_.right(), 6);
            drawCard(painter, bar, 3, theme.hover);
            bar.setWidth(bar.width() * std::clamp(*row.bar, 0.0, 1.0));
            drawCard(painter, bar, 3, isPlain ? theme.accentText : theme.disabled);
        }
        drawLabel(painter, {0, line.bottom() - 3, line.width(), kFigureNoteHeight + 2}, row.note, sizedFont(11),
                  theme.muted);
        line.translate(0, heightOfRow(row));
    }
}

}  // namespace mw
