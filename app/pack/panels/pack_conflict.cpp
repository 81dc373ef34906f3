#include "app/pack/panels/pack_conflict.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScopedValueRollback>

#include "app/io/pack_sides.h"
#include "app/pack/panels/waiting.h"
#include "app/panels/review/review_strip.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "core/review/difference.h"

namespace mw {
namespace {

template <class Change>
QString headedLines(const QString& heading, const std::vector<Change>& changes) {
    QString text = heading;
    for (const Change& change : changes) text += "\n•  " + QString::fromStdString(sentenceOf(change));
    return text;
}

class PackConflictDialog : public FormDialog {
public:
    PackConflictDialog(QWidget& parent, const PackSides& sides, const std::optional<JoinedPack>& joined)
        : FormDialog(&parent, Tr::tr("Merge Conflict"), Tr::tr("Keep")) {
        const auto sentence = [](QLabel* label) {
            label->setWordWrap(true);
            return label;
        };
        addRow({}, sentence(plainLabel(Tr::tr("The pack file of “%1” has a merge conflict. Which settings do you keep?")
                                           .arg(QDir(sides.folder).dirName()))));
        outcome_->setObjectName("packSides.outcome");
        outcome_->setAccessibleName(Tr::tr("What this choice does"));
        outcome_->setReadOnly(true);
        outcome_->setMinimumSize(520, 150);
        if (joined)
            offer("both", Tr::tr("Merge both, setting by setting"), joined->bytes,
                  joined->conflicts.empty()
                      ? Tr::tr("The two edits do not clash, so all of both is kept.")
                      : headedLines(Tr::tr("Both edits are kept, except where they clash:"), joined->conflicts));
        offerSide("ours", Tr::tr("Ours"), sides.ours, Tr::tr("Against their side:"), sides.theirs);
        offerSide("theirs", Tr::tr("Theirs"), sides.theirs, Tr::tr("Against our side:"), sides.ours);
        addRow({}, outcome_);
        addRow({}, sentence(mutedLabel(Tr::tr("Afterwards, add the pack file in git. A copy with both sides stays in "
                                              "the pack's “.removed” folder."))));
    }

    const QByteArray& chosen() const { return chosen_; }

private:
    void offerSide(const QString& id, const QString& whose, const PackVersion& side, const QString& against,
                   const PackVersion& other) {
        const std::vector<SettingChange> changes = differenceOf(other.pack, side.pack);
        const bool isNamed = !side.name.isEmpty() && side.name != id;
        offer(id, isNamed ? whose + " (" + withoutMnemonics(side.name.left(40)) + ')' : whose, side.bytes,
              changes.empty() ? Tr::tr("Both sides have the same settings.") : headedLines(against, changes));
    }

    void offer(const QString& id, const QString& label, const QByteArray& bytes, const QString& outcome) {
        auto* choice = new QRadioButton(label);
        choice->setObjectName("packSides." + id);
        addRow({}, choice);
        connect(choice, &QRadioButton::toggled, this, [this, bytes, outcome](bool on) {
            if (!on) return;
            chosen_ = bytes;
            outcome_->setPlainText(outcome);
        });
        if (!chosen_.isNull()) return;
        choice->setChecked(true);
        choice->setFocus();
    }

    QPlainTextEdit* outcome_ = new QPlainTextEdit;
    QByteArray chosen_;
};

class PackConflictBanner : public ReviewStrip {
public:
    explicit PackConflictBanner(OpenPack& pack) : ReviewStrip("packSides", "warning", &Theme::warning) {
        auto* text = new ElidedLabel("packSides.text");
        text->setText(Tr::tr("The pack file has a merge conflict."));
        auto* choose = new QPushButton(Tr::tr("Choose a Side…"));
        choose->setObjectName("packSides.choose");
        fill(text, choose);
        connect(choose, &QPushButton::clicked, this, [this, &pack] {
            if (settlePackConflict(*window(), QString(pack.folder()))) pack.refreshSoon();
        });
        connect(&pack, &OpenPack::changed, this, [this, &pack] { setVisible(pack.hasSides()); });
    }
};

}  // namespace

QWidget* packConflictBanner(OpenPack& pack) {
    return new PackConflictBanner(pack);
}

bool settlePackConflict(QWidget& parent, const QString& folder) {
    // At the start, the last pack and the one on the command line may both ask.
    static bool isAsking = false;
    const std::optional<PackSides> sides = packSidesIn(folder);
    if (!sides || isAsking) return !sides;
    const QScopedValueRollback guard(isAsking, true);
    std::optional<JoinedPack> joined;
    if (!waitFor(parent, Tr::tr("Asking git…"), 0, [&](const WorkStep&) { joined = joinedSides(*sides); }))
        return false;
    PackConflictDialog dialog(parent, *sides, joined);
    if (!dialog.confirmed()) return false;
    const std::optional<Error> error = resolveSides(*sides, dialog.chosen());
    if (error) showError(&parent, Tr::tr("The pack file was not changed."), *error);
    return !error;
}

}  // namespace mw
