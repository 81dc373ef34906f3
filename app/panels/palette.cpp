#include "app/panels/palette.h"

#include <QContextMenuEvent>

#include "app/panels/brush_card.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

constexpr int kSwatchSide = 40;

class SwatchButton : public QAbstractButton {
public:
    SwatchButton(Workspace& workspace, QWidget* parent) : QAbstractButton(parent), workspace_(workspace) {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        connect(this, &QAbstractButton::clicked, this, [this] {
            const Swatch swatch = swatch_;  // Choosing it assigns another.
            swatch.choose();
        });
    }

    void assign(Swatch swatch) {
        if (swatch.id != swatch_.id || swatch.name != swatch_.name) {
            setObjectName("swatch." + swatch.id);
            setAccessibleName(swatch.name);
            setToolTip(
                plainToolTip(swatch.key.isEmpty() ? swatch.name : Tr::tr("%1 (%2)").arg(swatch.name, swatch.key)));
            update();
        }
        swatch_ = std::move(swatch);
        setChecked(swatch_.isChosen(workspace_.brush()));
    }

protected:
    void nextCheckState() override {}  // The brush decides.

    void contextMenuEvent(QContextMenuEvent* event) override {
        if (const Swatch swatch = swatch_; swatch.showMenu) swatch.showMenu(event->globalPos());
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (workspace_.current() == nullptr) return;
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const Theme& theme = currentTheme();
        const bool pointed = underMouse() || hasFocus();
        // The board's own colour, for which the art is drawn.
        drawCard(painter, inset(rect(), 2), 7, pointed || isChecked() ? theme.rim : theme.cell);
        if (isChecked()) drawCard(painter, inset(rect(), 1), 8, Qt::NoBrush, QPen(theme.accentText, 2));
        swatch_.draw(painter, inset(rect(), 5), workspace_.current()->skin());
    }

private:
    Workspace& workspace_;
    Swatch swatch_;
};

/// Swatches in as many columns as fit.
class SwatchGrid : public QWidget {
public:
    explicit SwatchGrid(Workspace& workspace) : workspace_(workspace) {}

    void assign(std::vector<Swatch> swatches) {
        while (buttons_.size() < swatches.size()) buttons_.push_back(new SwatchButton(workspace_, this));
        for (std::size_t index = 0; index < swatches.size(); ++index)
            buttons_[index]->assign(std::move(swatches[index]));
        if (count_ == std::ssize(swatches)) return;
        count_ = static_cast<int>(swatches.size());
        arrange();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange() {
        // The swatches shrink a little before a column goes, so that a scroll bar does not reflow them.
        const int columns = std::max(1, (width() + kSwatchSide / 2) / kSwatchSide);
        const int side = std::min(kSwatchSide + 2, width() / columns);
        for (int index = 0; index < std::ssize(buttons_); ++index) {
            buttons_[index]->setGeometry(index % columns * side, index / columns * side, side, side);
            buttons_[index]->setVisible(index < count_);
        }
        setFixedHeight((count_ + columns - 1) / columns * side);
    }

    Workspace& workspace_;
    std::vector<SwatchButton*> buttons_;
    int count_ = 0;
};

}  // namespace

Swatch inkSwatch(Workspace& workspace, const Ink& ink, const QString& key) {
    const Level& level = workspace.current()->level();
    return {.id = QString::fromStdString(toText(ink.token, level)),
            .name = tokenName(ink.token, level),
            .key = key,
            .draw = [ink](QPainter& painter, const QRectF& square,
                          const Skin& skin) { skin.drawSwatch(painter, ink.token, square); },
            .choose = [&workspace, ink] { workspace.chooseInk(ink); },
            .isChosen =
                [ink](const Brush& brush) {
                    return !brush.stamp && brush.usesInk() &&
                           (ink.token.isElement() ? brush.ink.token.element == ink.token.element : brush.ink == ink);
                }};
}

Palette::Palette(Workspace& workspace) : workspace_(workspace) {
    auto* content = new QWidget;
    groups_ = new QVBoxLayout(content);
    groups_->setContentsMargins(10, 10, 10, 10);
    groups_->setSpacing(10);
    groups_->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(columnOf({brushCard(workspace), dividerLine(), scrolling(content)}));
    setMinimumWidth(200);
}

void Palette::addGroup(PaletteGroup group) {
    auto* grid = new SwatchGrid(workspace_);
    QLabel* heading = headingLabel(group.title);
    heading->setIndent(2);
    QWidget* box = columnOf({heading, grid}, 4);
    const auto later = std::upper_bound(orders_.begin(), orders_.end(), group.order);
    groups_->insertWidget(static_cast<int>(later - orders_.begin()), box);
    orders_.insert(later, group.order);
    workspace_.watchSettled(box, Aspect::Level | Aspect::Brush,
                            [this, box, grid, list = std::move(group.swatches)](Document&) {
                                std::vector<Swatch> swatches = list(workspace_);
                                box->setVisible(!swatches.empty());
                                grid->assign(std::move(swatches));
                                grid->update();
                            });
}

}  // namespace mw
