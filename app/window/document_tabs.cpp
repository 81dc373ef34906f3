#include "app/window/document_tabs.h"

#include <QDir>
#include <QMouseEvent>
#include <QTabBar>

#include "app/render/tr.h"
#include "app/window/saving.h"

namespace mw {
namespace {

class DocumentTabBar : public QTabBar {
public:
    explicit DocumentTabBar(MainWindow& window) : workspace_(window.workspace()) {
        setObjectName("documents");
        setAccessibleName(Tr::tr("Open levels"));
        setTabsClosable(true);
        setMovable(true);
        setExpanding(false);
        setElideMode(Qt::ElideNone);
        setFocusPolicy(Qt::TabFocus);
        connect(this, &QTabBar::currentChanged, this, [this](int index) {
            if (!following_ && index >= 0) workspace_.setCurrent(workspace_.documents()[index].get());
        });
        connect(this, &QTabBar::tabMoved, this, [this](int from, int to) { workspace_.reorder(from, to); });
        connect(this, &QTabBar::tabCloseRequested, this,
                [this, &window](int index) { closeDocument(window, workspace_, *workspace_.documents()[index]); });
        connect(&workspace_, &Workspace::changed, this, [this](Aspects what) {
            if (what.testFlag(Aspect::Documents)) follow();
        });
        connect(&workspace_, &Workspace::documentChanged, this, [this](const Document*, Aspects what) {
            if (what.testFlag(Aspect::File)) follow();
        });
    }

    /// Qt's own keeps room for scroll buttons, which parts one short tab from the button after it.
    QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        if (const int index = tabAt(event->pos()); event->button() == Qt::MiddleButton && index >= 0)
            emit tabCloseRequested(index);
        QTabBar::mouseReleaseEvent(event);
    }

private:
    void follow() {
        constexpr int kWidestTitle = 200;
        following_ = true;
        const int open = static_cast<int>(workspace_.documents().size());
        while (count() > open) removeTab(count() - 1);
        for (int index = 0; index < open; ++index) {
            const Document& document = *workspace_.documents()[index];
            const QString title =
                withoutMnemonics(fontMetrics().elidedText(document.title(), Qt::ElideRight, kWidestTitle)) +
                (document.isModified() ? QStringLiteral(" •") : QString());
            if (index == count()) addTab(title);
            if (tabText(index) != title) setTabText(index, title);
            for (const ButtonPosition side : {LeftSide, RightSide})
                if (QWidget* close = tabButton(index, side))
                    close->setAccessibleName(Tr::tr("Close %1").arg(document.title()));
            const QString& path = document.file().path();
            setTabToolTip(index,
                          path.isEmpty() ? Tr::tr("Not saved yet") : plainToolTip(QDir::toNativeSeparators(path)));
        }
        setCurrentIndex(workspace_.indexOf(workspace_.current()));
        following_ = false;
    }

    Workspace& workspace_;
    bool following_ = false;
};

}  // namespace

QWidget* documentTabs(MainWindow& window) {
    QToolButton* add = actionButton(window.commands().action("file.new"));
    return columnOf({rowOf({new DocumentTabBar(window), add, nullptr}), dividerLine()});
}

}  // namespace mw
