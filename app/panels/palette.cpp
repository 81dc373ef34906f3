#include "app/panels/palette.h"

#include <QContextMenuEvent>

#include "app/panels/brush_card.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

constexpr int kSwatchSide = 36;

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
        swatch_.draw(painter, inset(rect(), 4), workspace_.current()->skin());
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
        const int columns = std::max(1, (width() + kSwatchSide * 2 / 3) / kSwatchSide);
        const int side = std::min(kSwatchSide, width() / columns);
        // The rows do not: a scroll bar would make room enough to go, and so come and go for ever.
        for (int index = 0; index < std::ssize(buttons_); ++index) {
            buttons_[index]->setGeometry(index % columns * side, index / columns * kSwatchSide, side, side);
            buttons_[index]->setVisible(index < count_);
        }
        setFixedHeight((count_ + columns - 1) / columns * kSwatchSide);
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

Palette::Palette(Workspace& workspace)
    : workspace_(workspace),
      search_(textField("palette.search", Tr::tr("Search the palette"))),
      nothing_(mutedLabel(Tr::tr("Nothing has that name."))) {
    search_->setPlaceholderText(Tr::tr("Search"));
    search_->addAction(themedIcon("search", &Theme::muted), QLineEdit::LeadingPosition);
    search_->findChild<QAbstractButton*>()->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    connect(search_, &QLineEdit::textChanged, this, &Palette::fill);
    QWidget* searchRow = rowOf({search_});
    searchRow->setContentsMargins(12, 0, 12, 4);
    nothing_->setObjectName("palette.nothing");
    QWidget* content = columnOf({nothing_, nullptr}, 6);
    groups_ = static_cast<QBoxLayout*>(content->layout());
    groups_->setContentsMargins(10, 6, 4, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(columnOf({brushCard(workspace), searchRow, scrolling(content)}));
    setMinimumWidth(200);
    workspace.watchSettled(this, Aspect::Level | Aspect::Brush, [this](Document&) { fill(); });
    workspace.watch(this, Aspect::Brush, [this](Document&) { leaveSearch(); });
}

void Palette::addGroup(PaletteGroup group) {
    auto* grid = new SwatchGrid(workspace_);
    QLabel* heading = headingLabel(group.title);
    heading->setIndent(2);
    QWidget* box = columnOf({heading, grid}, 2);
    const auto later = std::find_if(shelves_.begin(), shelves_.end(),
                                    [&](const Shelf& shelf) { return shelf.group.order > group.order; });
    groups_->insertWidget(static_cast<int>(later - shelves_.begin()), box);
    const auto present = [box, grid](std::vector<Swatch> swatches) {
        box->setVisible(!swatches.empty());
        grid->assign(std::move(swatches));
        grid->update();
    };
    shelves_.insert(later, {std::move(group), present});
}

std::vector<Swatch> Palette::found(const PaletteGroup& group) const {
    if (group.isOnlySearched && search_->text().trimmed().isEmpty()) return {};
    std::vector<Swatch> swatches = group.swatches(workspace_);
    for (const QString& word : search_->text().split(' ', Qt::SkipEmptyParts))
        std::erase_if(swatches, [&](const Swatch& swatch) {
            return !QStringList{swatch.name, swatch.keywords, group.isOnlySearched ? QString() : group.title}
                        .join(' ')
                        .contains(word, Qt::CaseInsensitive);
        });
    return swatches;
}

void Palette::fill() {
    if (workspace_.current() == nullptr) return;
    bool any = false;
    for (const Shelf& shelf : shelves_) {
        std::vector<Swatch> swatches = found(shelf.group);
        any = any || !swatches.empty();
        shelf.present(std::move(swatches));
    }
    nothing_->setVisible(!any);
}

void Palette::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

void Palette::leaveSearch() {
    if (search_->hasFocus() && board_ != nullptr) board_->setFocus();
}

bool Palette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride) return true;
    std::optional<Swatch> first;
    for (const Shelf& shelf : shelves_)
        if (const std::vector<Swatch> swatches = found(shelf.group); !first && !swatches.empty())
            first = swatches.front();
    const bool takes = key != Qt::Key_Escape && !search_->text().isEmpty();
    if (takes && !first) return true;
    search_->clear();
    leaveSearch();
    if (takes) first->choose();
    return true;
}

}  // namespace mw
