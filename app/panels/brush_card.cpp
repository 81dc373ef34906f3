#include "app/panels/brush_card.h"

#include "app/panels/palette_groups.h"
#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/tools/fixtures/fixture_tools.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

class BrushPicture : public QWidget {
public:
    explicit BrushPicture(Workspace& workspace) : workspace_(workspace) { setFixedSize(40, 40); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Document* document = workspace_.current();
        if (document == nullptr) return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawCard(painter, rect(), 8, currentTheme().cell);
        const Brush& brush = workspace_.brush();
        if (const std::optional<FixtureKind> fixture = fixtureKindOf(brush))
            drawArt(painter, fixture->art, inset(rect(), 3));
        else if (brush.stamp)
            drawBlock(painter, *brush.stamp, inset(rect(), 3));
        else
            document->skin().drawSwatch(painter, fitted(brush.ink.token, document->level(), brush.ink.layer),
                                        inset(rect(), 3));
    }

private:
    Workspace& workspace_;
};

}  // namespace

QWidget* brushCard(Workspace& workspace) {
    auto* picture = new BrushPicture(workspace);
    auto* name = new ElidedLabel("brushName");
    auto* detail = new ElidedLabel("brushDetail", QPalette::PlaceholderText);
    auto* hits = new NumberField("hits", Tr::tr("Hits"), 1, limits::kHits);
    hits->setToolTip(Tr::tr("Hits ([ and ])"));
    hits->setFixedWidth(52);
    QObject::connect(hits, &QDoubleSpinBox::valueChanged, hits, [&workspace](double value) {
        workspace.changeBrush([value](Brush& brush) { brush.ink.token.hits = static_cast<int>(value); });
    });
    QWidget* card = rowOf({picture, columnOf({nullptr, name, detail, nullptr}, 1), hits}, 9);
    card->setContentsMargins(12, 6, 12, 6);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    workspace.watchSettled(card, Aspect::Brush | Aspect::Level, [=, &workspace](Document& document) {
        const Brush& brush = workspace.brush();
        picture->update();
        if (const std::optional<FixtureKind> fixture = fixtureKindOf(brush)) {
            hits->hide();
            name->setText(fixture->name);
            detail->setText(fixture->purpose);
            return;
        }
        Token token = fitted(brush.ink.token, document.level(), brush.ink.layer);
        const int count = brush.stamp ? 0 : std::exchange(token.hits, 0);
        const QSignalBlocker quiet(hits);
        hits->setVisible(count > 0);
        if (count != static_cast<int>(hits->value())) hits->setValue(count);
        name->setText(brush.stamp ? Tr::tr("Stamp") : tokenName(token, document.level()));
        detail->setText(
            brush.stamp ? Tr::tr("%1 × %2").arg(brush.stamp->level.board.width()).arg(brush.stamp->level.board.height())
            : count > 0
                ? Tr::tr("%1 · %2").arg(layerName(brush.ink.layer), counted(count, Tr::tr("%1 hit"), Tr::tr("%1 hits")))
                : layerName(brush.ink.layer));
    });
    return card;
}

}  // namespace mw
