#include "app/panels/review/sides_banner.h"

#include <QPushButton>

#include "app/io/git.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {

SidesBanner::SidesBanner(Workspace& workspace)
    : ReviewStrip("sidesBanner", "warning", &Theme::warning), workspace_(workspace), text_(plainLabel()) {
    text_->setObjectName("sides.text");
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto button = [this](const char* id, const QString& label, auto clicked) {
        auto* made = new QPushButton(label);
        made->setObjectName(id);
        made->setCheckable(true);
        connect(made, &QPushButton::clicked, this, clicked);
        return made;
    };
    ours_ = button("sides.ours", Tr::tr("Ours"), [this] { choose(sides_->ours); });
    theirs_ = button("sides.theirs", Tr::tr("Theirs"), [this] { choose(sides_->theirs); });
    both_ = button("sides.both", Tr::tr("Merge Both"), [this] { choose(joined_->version); });
    both_->setToolTip(Tr::tr("Joins the two edits cell by cell and setting by setting."));
    fill(text_, rowOf({ours_, theirs_, both_}));
    workspace.watch(this, Aspect::File, [this](const Document& document) { follow(document); });
}

std::span<const MergeConflict> SidesBanner::conflicts() const {
    const Document* document = workspace_.current();
    return document != nullptr && hasChosenMerge(*document) ? std::span(joined_->conflicts)
                                                            : std::span<const MergeConflict>();
}

bool SidesBanner::hasChosenMerge(const Document& document) const {
    const LevelVersion* chosen = document.file().chosenSide();
    return chosen != nullptr && joined_ && chosen->name == joined_->version.name;
}

void SidesBanner::follow(const Document& document) {
    constexpr qsizetype kNotesShown = 4;
    if (std::exchange(sides_, document.file().sides()) != document.file().sides()) {
        joined_.reset();
        job_.cancel();
        if (sides_) join(document.file().path());
    }
    setVisible(sides_ != nullptr);
    if (!sides_) return;
    const LevelVersion* chosen = document.file().chosenSide();
    const auto nameOfSide = [](const LevelVersion& side, const QString& whose) {
        return side.name.isEmpty() || side.name == whose ? whose : whose + " (" + side.name.left(40) + ')';
    };
    const bool isJoined = hasChosenMerge(document);
    const QStringList notes = isJoined ? joined_->notes : QStringList();
    QStringList lines = notes.mid(0, kNotesShown);
    if (notes.size() > kNotesShown) lines << Tr::tr("And %1 more.").arg(notes.size() - kNotesShown);
    lines << (chosen != nullptr
                  ? Tr::tr("Save to end the merge conflict, then add the file in git.")
                  : Tr::tr("This file has a merge conflict between %1 and %2. Which do you keep?")
                        .arg(nameOfSide(sides_->ours, Tr::tr("ours")), nameOfSide(sides_->theirs, Tr::tr("theirs"))));
    text_->setText(lines.join('\n'));
    text_->setToolTip(notes.size() > kNotesShown ? plainToolTip(notes.mid(0, 40).join('\n')) : QString());
    const auto shows = [&](const LevelVersion& side) {
        return chosen != nullptr && document.level() == side.loaded.level;
    };
    ours_->setChecked(!isJoined && shows(sides_->ours));
    theirs_->setChecked(!isJoined && shows(sides_->theirs));
    both_->setChecked(isJoined && shows(joined_->version));
    both_->setVisible(joined_.has_value());
}

void SidesBanner::join(const QString& path) {
    job_.start([this, path, sides = sides_](const Job::Run& run) {
        const Result<LevelBytes> base = sides->base ? *sides->base : bytesInGit(path, GitVersion::MergeBase);
        if (!base) return;
        const Result<MergedFile> merged =
            mergeFiles(path, {{{path, *base}, {path, sides->ours.bytes}, {path, sides->theirs.bytes}}});
        Result<LevelVersion> version = merged ? readVersion(path, merged->bytes) : merged.error();
        if (!version) return;
        Joined joined{std::move(*version), {}, merged->conflicts};
        joined.version.name = "the merge";  // No branch can be called so.
        joined.version.loaded.hadComments = merged->dropsComments;
        for (const MergeConflict& conflict : merged->conflicts)
            joined.notes << QString::fromStdString(sentenceOf(conflict)) + '.';
        for (const std::string& warning : merged->warnings) joined.notes << QString::fromStdString(warning);
        run.post([this, joined] {
            joined_ = joined;
            if (const Document* document = workspace_.current()) follow(*document);
        });
    });
}

void SidesBanner::choose(const LevelVersion& side) {
    workspace_.current()->file().chooseSide(side);
}

}  // namespace mw
