#include "app/panels/file_banner.h"

#include <QPushButton>

#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {

QWidget* fileBanner(Workspace& workspace) {
    constexpr qsizetype kNotesShown = 4;
    QLabel* text = plainLabel();
    text->setObjectName("bannerText");
    text->setWordWrap(true);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto button = [&](const char* id, const QString& label, void (DocumentFile::*act)()) {
        auto* made = new QPushButton(label);
        made->setObjectName(id);
        QObject::connect(made, &QPushButton::clicked, made,
                         [&workspace, act] { (workspace.current()->file().*act)(); });
        return made;
    };
    QPushButton* reload = button("reload", Tr::tr("Reload"), &DocumentFile::reload);
    QPushButton* keep = button("keepEdits", Tr::tr("Keep Mine"), &DocumentFile::keepEdits);
    QToolButton* dismiss =
        iconButton("dismiss", "close", Tr::tr("Dismiss"), [&workspace] { workspace.current()->file().setNotes({}); });

    QWidget* banner = rowOf({text, reload, keep, dismiss}, 6);
    static_cast<QBoxLayout*>(banner->layout())->setStretchFactor(text, 1);
    banner->setObjectName("banner");
    banner->setContentsMargins(14, 7, 8, 7);
    banner->setBackgroundRole(QPalette::Highlight);
    banner->setAutoFillBackground(true);
    workspace.watch(banner, Aspect::File, [=](Document& document) {
        const bool conflict = document.file().inConflict();
        const QStringList& notes = document.file().notes();
        QStringList lines = notes.mid(0, kNotesShown);
        if (notes.size() > kNotesShown) lines << Tr::tr("And %1 more.").arg(notes.size() - kNotesShown);
        text->setText(conflict
                          ? Tr::tr("The file changed on disk, and you have unsaved edits. Reloading can be undone.")
                          : lines.join('\n'));
        text->setToolTip(notes.size() > kNotesShown ? plainToolTip(notes.mid(0, 40).join('\n')) : QString());
        reload->setVisible(conflict);
        keep->setVisible(conflict);
        dismiss->setVisible(!conflict);
        banner->setVisible(conflict || !notes.isEmpty());
    });
    return banner;
}

}  // namespace mw
