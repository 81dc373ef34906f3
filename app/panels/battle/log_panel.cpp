#include "app/panels/battle/log_panel.h"

#include <QListWidget>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTimer>

#include "app/panels/battle/game_log.h"
#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

/// The positions that the log lists: all of an ordinary game, and of a long one those around the shown step.
std::pair<int, int> listedSteps(const PlaySession* play) {
    constexpr int kPage = 500;
    if (play == nullptr) return {};
    const int start = play->position() / kPage * kPage;
    return {std::max(0, start - kPage), std::min(start + 2 * kPage, play->lastPosition())};
}

class LogPanel : public QListWidget {
public:
    explicit LogPanel(Workspace& workspace) : workspace_(workspace) {
        setObjectName("log");
        setAccessibleName(Tr::tr("Log of the game"));
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::TabFocus);
        setUniformItemSizes(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setItemDelegate(new Delegate(*this));
        viewport()->setBackgroundRole(QPalette::Window);
        workspace.watch(this, Aspect::Play, [this](Document&) { follow(); });
        const auto goTo = [this](int row) {
            if (following_ || row < 0) return;
            const QScopedValueRollback guard(following_, true);
            workspace_.current()->play()->seek(lines_[row].position);
        };
        connect(this, &QListWidget::currentRowChanged, this, goTo);
        // The current line stays current over later steps that have no line, so a click on it must count too.
        connect(this, &QListWidget::pressed, this, [goTo](const QModelIndex& index) { goTo(index.row()); });
    }

protected:
    void showEvent(QShowEvent* event) override {
        QListWidget::showEvent(event);
        follow();
    }

    void resizeEvent(QResizeEvent* event) override {
        QListWidget::resizeEvent(event);
        scrollTo(currentIndex());
    }

    void paintEvent(QPaintEvent* event) override {
        QListWidget::paintEvent(event);
        if (count() > 0) return;
        QPainter painter(viewport());
        painter.setPen(currentTheme().muted);
        painter.drawText(viewport()->rect().adjusted(12, 12, -12, 0), Qt::TextWordWrap,
                         Tr::tr("Each move of the preview is listed here, with what it does."));
    }

private:
    class Delegate : public QStyledItemDelegate {
    public:
        explicit Delegate(LogPanel& panel) : QStyledItemDelegate(&panel), panel_(panel) {}

        QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
            return {10, 22};
        }
        void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
            panel_.paintLine(*painter, option.rect, panel_.lines_[index.row()]);
        }

    private:
        LogPanel& panel_;
    };

    void paintLine(QPainter& painter, const QRectF& row, const LogLine& line) const {
        const PainterScope scope(painter);
        const Theme& theme = currentTheme();
        if (line.position == position_) painter.fillRect(row, theme.accentSoft);
        if (line.isHeading) painter.fillRect(QRectF(row.left(), row.top(), row.width(), 1), theme.border);
        if (line.position > position_) painter.setOpacity(0.4);
        const QRectF picture = squareAt({row.left() + 19, row.center().y()}, 16);
        if (!line.art.isEmpty()) drawArt(painter, line.art, picture);
        if (const Document* document = workspace_.current()) {
            if (line.piece) document->skin().drawSwatch(painter, *line.piece, picture);
            if (line.goal) document->skin().drawGoal(painter, *line.goal, picture);
        }
        const bool isAside = line.art.isEmpty() && !line.piece && !line.goal;
        const QColor tone = line.tone > 0 ? theme.good : line.tone < 0 ? theme.bad : theme.text;
        const QFont strong = sizedFont(12, QFont::DemiBold);
        const QFont figure = line.isHeading ? sizedFont(11) : strong;
        const QRectF room = row.adjusted(line.isHeading ? 12 : 32, 0, -8, 0);
        drawLabel(painter, room, line.figure, figure, line.isHeading ? theme.muted : tone, Qt::AlignRight);
        drawFittedLabel(painter, room.adjusted(0, 0, -QFontMetricsF(figure).horizontalAdvance(line.figure) - 4, 0),
                        line.text, line.isHeading ? strong : sizedFont(12),
                        line.isHeading ? tone
                        : isAside      ? theme.muted
                                       : theme.text);
    }

    void follow() {
        const Document* document = workspace_.current();
        const PlaySession* play = document != nullptr ? document->play() : nullptr;
        position_ = play != nullptr ? play->position() : 0;
        viewport()->update();
        const std::pair<int, int> steps = listedSteps(play);
        // The line that is being clicked must outlast its click.
        if (following_ && steps != steps_) QTimer::singleShot(0, this, &LogPanel::follow);
        if (following_ || !isVisible()) return;
        const QScopedValueRollback guard(following_, true);
        const quint64 game = play != nullptr ? play->revision() : 0;
        if (game != game_ || steps != steps_) {
            game_ = game;
            steps_ = steps;
            clear();
            lines_ = play != nullptr ? logOf(play->record(), steps.first, steps.second, document->level())
                                     : std::vector<LogLine>();
            for (const LogLine& line : lines_) {
                auto* item = new QListWidgetItem((line.text + ' ' + line.figure).trimmed());
                item->setToolTip(plainToolTip(item->text()));
                addItem(item);
            }
        }
        const auto past = [this](const LogLine& line) { return line.position <= position_; };
        setCurrentRow(static_cast<int>(std::partition_point(lines_.begin(), lines_.end(), past) - lines_.begin()) - 1);
        scrollTo(currentIndex());
    }

    Workspace& workspace_;
    std::vector<LogLine> lines_;
    quint64 game_ = 0;
    std::pair<int, int> steps_;
    int position_ = 0;
    bool following_ = false;
};

}  // namespace

QWidget* logPanel(Workspace& workspace) {
    return new LogPanel(workspace);
}

}  // namespace mw
