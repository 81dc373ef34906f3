#include "app/pack/panels/settings/pack_settings.h"

#include <QCheckBox>
#include <QDir>
#include <QListWidget>

#include "app/pack/model/pack_file_edits.h"
#include "app/pack/panels/pack_questions.h"
#include "app/pack/panels/settings/pages.h"
#include "app/panels/advice/limits_form.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/icons.h"
#include "app/widgets/text_box.h"

namespace mw {
namespace {

QWidget* packAboutPage(Pack& draft, const OpenPack& pack) {
    QLineEdit* name = textField("packName", Tr::tr("Name"));
    name->setText(QString::fromStdString(draft.name));
    name->setPlaceholderText(QDir(pack.folder()).dirName());
    QObject::connect(name, &QLineEdit::textEdited, [&draft](const QString& text) { draft.name = text.toStdString(); });
    auto* notes = new TextBox(QString::fromStdString(draft.notes));
    notes->setObjectName("packNotes");
    notes->setAccessibleName(Tr::tr("Notes"));
    notes->setTabChangesFocus(true);
    QObject::connect(notes, &QPlainTextEdit::textChanged,
                     [&draft, notes] { draft.notes = notes->toPlainText().toStdString(); });
    QStringList lines{
        Tr::tr("These settings are saved in %1").arg(QDir::toNativeSeparators(packFilePath(pack.folder())))};
    for (const std::string& note : pack.file().notes) lines << QString::fromStdString(note);
    QLabel* where = mutedLabel(lines.mid(0, 6).join('\n'));
    where->setWordWrap(true);
    return columnOf({headingLabel(Tr::tr("Name")), name, headingLabel(Tr::tr("Notes")), notes, where}, 8);
}

QWidget* packTuningPage(Pack& draft) {
    QLabel* about = mutedLabel(Tr::tr(
        "Tuning within limits starts from these. Suggestions and drafts keep to them, and Tune Levels uses them."));
    about->setWordWrap(true);
    auto* holds = new QCheckBox(Tr::tr("This pack has limits of its own"));
    holds->setObjectName("pack.hasLimits");
    holds->setChecked(draft.tuneLimits.has_value());
    const auto typed = std::make_shared<TuneLimits>(draft.tuneLimits.value_or(TuneLimits()));
    QWidget* ranges =
        limitsForm(*typed, nullptr, [&draft, typed](const TuneLimits& now) { draft.tuneLimits = *typed = now; });
    ranges->setEnabled(holds->isChecked());
    QObject::connect(holds, &QCheckBox::toggled, ranges, [&draft, typed, ranges](bool on) {
        ranges->setEnabled(on);
        draft.tuneLimits = on ? std::optional(*typed) : std::nullopt;
    });
    return columnOf({about, holds, dividerLine(), headingLabel(Tr::tr("What may change")), ranges, nullptr}, 12);
}

class PackSettingsDialog : public FormDialog {
public:
    PackSettingsDialog(QWidget& parent, OpenPack& pack)
        : FormDialog(&parent, Tr::tr("Pack Settings"), Tr::tr("Save")), pack_(pack), start_(pack.file().pack) {
        if (start_) draft_ = *start_;
        draft_.folder = pack.folder().toStdString();
        const Document* current = pack.workspace().current();
        const Mode mode = current != nullptr ? current->level().mode : Mode::Swap;
        list_->setObjectName("packPages");
        list_->setAccessibleName(Tr::tr("Pages"));
        list_->setFixedWidth(176);
        list_->setFrameShape(QFrame::NoFrame);
        list_->viewport()->setAutoFillBackground(false);
        offer(Tr::tr("About"), "pack", [this] { return packAboutPage(draft_, pack_); });
        offer(Tr::tr("Rules"), "tune", [this, mode] { return packRulesPage(draft_, mode); });
        offer(Tr::tr("Tuning"), "bot", [this] { return packTuningPage(draft_); });
        offer(Tr::tr("Elements"), "stamp", [this] { return packElementsPage(draft_); });
        offer(Tr::tr("Names and pictures"), "edit", [this] { return packNamesPage(draft_, pack_); });
        offer(Tr::tr("Team"), "heart", [this] { return packTeamPage(draft_); });
        offer(Tr::tr("Players' teams"), "chart", [this] { return packTeamsPage(draft_); });
        offer(Tr::tr("Hero templates"), "shield", [this] { return packHeroesPage(draft_); });
        offer(Tr::tr("Enemy templates"), "sword", [this] { return packEnemiesPage(draft_); });
        holder_->setMinimumSize(620, 500);
        addRow({}, rowOf({list_, holder_}, 18));
        // A page is made anew each time, so that it shows what the other pages have changed.
        connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
            delete page_;
            page_ = makers_[std::max(0, row)]();
            holder_->layout()->addWidget(page_);
        });
        list_->setCurrentRow(0);
    }
    ~PackSettingsDialog() override { delete page_; }

    void accept() override {
        list_->setFocus();  // A field that is being typed in hands over its value.
        if (draft_ != (start_ ? *start_ : Pack{.folder = draft_.folder})) {
            if (!mayReplacePackFile(*this, pack_, start_)) return;
            if (!passesCheck(*this, pack_, draft_, Tr::tr("The settings were not saved."))) return;
            writeCheckedSettings(pack_, draft_);
        }
        FormDialog::accept();
    }

private:
    void offer(const QString& title, const QString& icon, std::function<QWidget*()> make) {
        (new QListWidgetItem(themedIcon(icon), title, list_))->setSizeHint({10, 32});
        makers_.push_back(std::move(make));
    }

    OpenPack& pack_;
    const PackRef start_;
    Pack draft_;
    QListWidget* list_ = new QListWidget;
    QWidget* holder_ = columnOf({});
    QWidget* page_ = nullptr;
    std::vector<std::function<QWidget*()>> makers_;
};

}  // namespace

void askForPackSettings(QWidget& parent, OpenPack& pack) {
    pack.refreshSoon();
    PackSettingsDialog(parent, pack).exec();
}

}  // namespace mw
