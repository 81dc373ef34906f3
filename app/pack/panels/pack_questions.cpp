#include "app/pack/panels/pack_questions.h"

#include <QDialogButtonBox>
#include <QTextBrowser>

#include "app/pack/model/pack_file_edits.h"
#include "app/pack/panels/waiting.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"

namespace mw {
namespace {

QString someOf(const QStringList& names) {
    constexpr qsizetype kNamed = 12;
    const QString first = names.mid(0, kNamed).join(", ");
    return names.size() > kNamed ? Tr::tr("%1 and %2 more").arg(first, numberText(names.size() - kNamed)) : first;
}

}  // namespace

bool mayDropComments(QWidget& parent, const OpenPack& pack, const std::vector<LevelEdit>& edits) {
    QStringList commented;
    for (const LevelEdit& edit : edits)
        if (const PackLevel* entry = pack.find(edit.path);
            entry != nullptr && entry->hasComments && !entry->unsaved && changesAnything(pack, edit))
            commented << entry->fileName();
    return commented.isEmpty() ||
           ask(&parent, Tr::tr("Change these files without their comments?"),
               Tr::tr("A save cannot keep the comments in %1. Undo brings them back.").arg(someOf(commented)),
               {Tr::tr("Change"), Tr::tr("Cancel")}) == 0;
}

void confirmAndEdit(QWidget& parent, OpenPack& pack, const QString& text, const std::vector<LevelEdit>& edits,
                    PackSteps::Finished finished) {
    if (mayDropComments(parent, pack, edits)) editLevels(pack, text, edits, std::move(finished));
}

bool mayReplacePackFile(QWidget& parent, OpenPack& pack, const PackRef& start) {
    pack.refreshSoon();
    const QString loss = !pack.fault().isEmpty()     ? Tr::tr("It cannot be read: %1").arg(pack.fault())
                         : pack.file().pack != start ? Tr::tr("Another program has changed it meanwhile.")
                         : pack.file().hadComments   ? Tr::tr("It holds comments, which a save cannot keep.")
                                                     : QString();
    return loss.isEmpty() ||
           ask(&parent, Tr::tr("Replace the pack file?"), loss, {Tr::tr("Replace"), Tr::tr("Cancel")}) == 0;
}

bool passesCheck(QWidget& parent, const OpenPack& pack, const Pack& settings, const QString& failure) {
    // A copy, since the pack may be read again during the wait.
    const PackFile start = pack.file();  // NOLINT(performance-unnecessary-copy-initialization)
    SettingsCheck check(pack, settings);
    std::optional<Error> fault;
    if (!waitFor(parent, Tr::tr("Trying each level with the new settings…"), check.steps(),
                 [&](const WorkStep& step) { fault = check.fault(step); }))
        return false;
    if (!fault && !start.readsLike(pack.file()))
        fault = Error{Tr::tr("Another program has changed the pack file meanwhile.").toStdString()};
    if (fault) showError(&parent, failure, *fault);
    return !fault;
}

QString unsavedRemark(const OpenPack& pack, const std::vector<LevelEdit>& edits) {
    const auto unsaved =
        std::count_if(edits.begin(), edits.end(), [&](const LevelEdit& edit) { return pack.find(edit.path)->unsaved; });
    if (unsaved == 0) return {};
    return ' ' + counted(unsaved, Tr::tr("%1 had unsaved edits, and is still to be saved."),
                         Tr::tr("%1 had unsaved edits, and are still to be saved."));
}

void Account::add(Remarks& remarks, const QString& level, const QString& remark) {
    const QString sentence = remark.left(1).toUpper() + remark.mid(1);
    auto found = std::find_if(remarks.begin(), remarks.end(), [&](const auto& it) { return it.first == sentence; });
    if (found == remarks.end()) found = remarks.insert(found, {sentence, {}});
    if (!level.isEmpty()) found->second << level.left(60);
}

void Account::note(const QString& level, const std::vector<std::string>& remarks) {
    for (const std::string& remark : remarks) note(level, QString::fromStdString(remark));
}

QString Account::html() const {
    const Theme& theme = currentTheme();
    QString text;
    for (const Remarks* remarks : {&failures_, &notes_})
        for (const auto& [remark, levels] : *remarks) {
            text += QStringLiteral("<p style='margin-top:0; margin-bottom:8px'><span style='color:%1'>%2</span>")
                        .arg((remarks == &failures_ ? theme.bad : theme.text).name(), remark.toHtmlEscaped());
            if (!levels.isEmpty())
                text += QStringLiteral("<br><span style='color:%1'>%2</span>")
                            .arg(theme.muted.name(), someOf(levels).toHtmlEscaped());
            text += "</p>";
        }
    return text;
}

void Account::tell(QWidget& parent, Workspace& workspace, const QString& headline) const {
    emit workspace.notice(headline);
    if (isEmpty()) return;
    QDialog dialog(&parent);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    QLabel* title = plainLabel(headline);
    title->setWordWrap(true);
    QFont strong = title->font();
    strong.setWeight(QFont::DemiBold);
    title->setFont(strong);
    auto* remarks = new QTextBrowser;
    remarks->setObjectName("account");
    remarks->setAccessibleName(Tr::tr("Remarks"));
    remarks->document()->setDocumentMargin(10);
    remarks->setHtml(html());
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(Tr::tr("Close"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->addWidget(columnOf({title, remarks, buttons}, 12));
    dialog.resize(560, std::min(460, 190 + 50 * static_cast<int>(notes_.size() + failures_.size())));
    dialog.exec();
}

QString levelCount(qint64 count) {
    return counted(count, Tr::tr("%1 level"), Tr::tr("%1 levels"));
}

}  // namespace mw
