#include "app/panels/inspector.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTimer>

#include "app/render/drawing.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

constexpr int kNestedLayouts = 6;

QScrollArea& scrollAreaOf(const QWidget& page) {
    return *page.findChild<QScrollArea*>(QString(), Qt::FindDirectChildrenOnly);
}

class FoldHeader : public QAbstractButton {
public:
    explicit FoldHeader(const QString& title) {
        setText(title);
        setAccessibleName(title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(fontMetrics().height() + 18);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme& theme = currentTheme();
        if (underMouse() || hasFocus()) painter.fillRect(rect(), faded(theme.hover, 0.6));
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        drawLabel(painter, rect().adjusted(12, 0, -30, 0), text(), strong, theme.text);
        themedIcon(isChecked() ? "chevron-down" : "chevron-right", &Theme::muted)
            .paint(&painter, {width() - 28, height() / 2 - 7, 14, 14});
    }
};

}  // namespace

class Inspector::Fold : public QWidget {
public:
    Fold(Workspace& workspace, Section described)
        : section(std::move(described)), header(new FoldHeader(section.title)), workspace_(workspace) {
        const QString key = "sections/" + section.id;
        header->setObjectName("section." + section.id);
        header->setChecked(QSettings().value(key, section.startsOpen).toBool());
        connect(header, &QAbstractButton::toggled, this, [this, key](bool open) {
            QSettings().setValue(key, open);
            unfold();
        });
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(header);
        layout->addWidget(dividerLine());
    }

    void focusEntry(std::size_t index) const {
        if (form_ != nullptr) form_->focusEntry(index);
    }

    const Section section;
    QAbstractButton* const header;

protected:
    void showEvent(QShowEvent* /*event*/) override { unfold(); }

private:
    void unfold() {
        if (form_ == nullptr && header->isChecked()) {
            form_ = new Form(workspace_);
            form_->setContentsMargins(12, 0, 12, 12);
            section.build(*form_, workspace_);
            static_cast<QBoxLayout*>(layout())->insertWidget(1, form_);
        }
        if (form_ != nullptr) form_->setVisible(header->isChecked());
    }

    Workspace& workspace_;
    Form* form_ = nullptr;
};

Inspector::Inspector(Workspace& workspace) : workspace_(workspace), rulesPage_(new QWidget(this)) {
    for (QWidget* page : {static_cast<QWidget*>(this), rulesPage_}) {
        auto* outer = new QVBoxLayout(page);
        outer->setContentsMargins({});
        outer->addWidget(scrolling(columnOf({nullptr})));
        page->setMinimumWidth(264);
    }
}

QWidget& Inspector::pageOf(const Section& section) {
    return section.page == Section::Page::Rules ? *rulesPage_ : *this;
}

void Inspector::addSection(Section section) {
    const auto later = std::find_if(folds_.begin(), folds_.end(),
                                    [&](const Fold* fold) { return fold->section.order > section.order; });
    auto* fold = new Fold(workspace_, std::move(section));
    const auto above =
        std::count_if(folds_.begin(), later, [fold](const Fold* it) { return it->section.page == fold->section.page; });
    static_cast<QBoxLayout*>(scrollAreaOf(pageOf(fold->section)).widget()->layout())
        ->insertWidget(static_cast<int>(above), fold);
    folds_.insert(later, fold);
    connect(fold->header, &QAbstractButton::clicked, this, [this, fold](bool open) {
        if (open) reveal(fold->section.id);
    });
    if (fold->section.shown)
        workspace_.watch(fold, Aspect::Level | Aspect::View | Aspect::Play | Aspect::Brush,
                         [fold](Document& document) { fold->setVisible(fold->section.shown(document)); });
}

void Inspector::reveal(const QString& id) {
    for (Fold* fold : folds_) {
        if (fold->section.id != id) continue;
        fold->header->setChecked(true);
        QTimer::singleShot(0, fold, [this, fold] {
            // Each layout tells its parent of a new size only by another event.
            for (int depth = 0; depth < kNestedLayouts; ++depth)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            const auto* area = &scrollAreaOf(pageOf(fold->section));
            QScrollBar* bar = area->verticalScrollBar();
            const int showsEnd = fold->y() + fold->height() - area->viewport()->height();
            // The header wins where the whole section does not fit.
            bar->setValue(std::min(std::max(bar->value(), showsEnd), fold->y()));
        });
    }
}

void Inspector::present(const QString& id, std::optional<std::size_t> entry) {
    reveal(id);
    for (const Fold* fold : folds_) {
        if (fold->section.id != id) continue;
        QWidget* dock = pageOf(fold->section).parentWidget();
        dock->show();
        dock->raise();
        if (entry) fold->focusEntry(*entry);
    }
}

std::vector<Section> Inspector::sections() const {
    std::vector<Section> all;
    all.reserve(folds_.size());
    for (const Fold* fold : folds_) all.push_back(fold->section);
    return all;
}

}  // namespace mw
