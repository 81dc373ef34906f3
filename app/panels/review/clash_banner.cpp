#include "app/panels/review/clash_banner.h"

#include <QGuiApplication>
#include <QPushButton>

#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {

ClashBanner::ClashBanner(Workspace& workspace)
    : ReviewStrip("clashBanner", "warning", &Theme::warning), workspace_(workspace), text_(plainLabel()) {
    text_->setObjectName("clashes.text");
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto button = [this](const char* id, const QString& label, const QString& tip, auto side, auto other) {
        auto* made = new QPushButton(label);
        made->setObjectName(id);
        made->setToolTip(tip);
        made->setCheckable(true);
        connect(made, &QPushButton::clicked, this, [this, side, other] { choose(side, other); });
        return made;
    };
    ours_ = button("clashes.ours", Tr::tr("Ours"), Tr::tr("Takes our side in each clash. The rest stays merged."),
                   &LevelClashes::withOurs, &LevelClashes::withTheirs);
    theirs_ =
        button("clashes.theirs", Tr::tr("Theirs"), Tr::tr("Takes their side in each clash. The rest stays merged."),
               &LevelClashes::withTheirs, &LevelClashes::withOurs);
    fill(text_, rowOf({ours_, theirs_}));
    connect(&workspace, &Workspace::changed, this, [this](Aspects what) {
        if (what.testAnyFlags(Aspect::Level | Aspect::File)) follow();
    });
    // The user may be back from `git add`, which does not touch the file.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) askGit();
    });
}

std::span<const MergeConflict> ClashBanner::conflicts() const {
    return clashes_ ? std::span(clashes_->conflicts) : std::span<const MergeConflict>();
}

void ClashBanner::follow() {
    const Document* document = workspace_.current();
    // A file with markers has its own banner.
    const bool mayClash = document != nullptr && !document->file().sides();
    const QString path = mayClash ? document->file().path() : QString();
    const QByteArray version = mayClash ? document->file().version() : QByteArray();
    const bool isOther = std::exchange(path_, path) != path;
    if (std::exchange(version_, version) != version || isOther) askGit();
    if (!clashes_) return;
    if (isOther) clashes_.reset();
    display();
}

void ClashBanner::askGit() {
    if (path_.isEmpty()) return job_.cancel();
    job_.start([this, path = path_](const Job::Run& run) {
        std::optional<LevelClashes> found = clashesAt(path);
        run.post([this, clashes = found ? std::make_shared<const LevelClashes>(std::move(*found)) : nullptr] {
            if (std::exchange(clashes_, clashes) != clashes) display();
        });
    });
}

void ClashBanner::display() {
    constexpr qsizetype kClashesShown = 4;
    setVisible(clashes_ != nullptr);
    emit changed();
    if (!clashes_) return;
    QStringList all;
    for (const MergeConflict& conflict : clashes_->conflicts) all << clashWords(conflict);
    QStringList lines = all.mid(0, kClashesShown);
    if (all.size() > kClashesShown) lines << Tr::tr("And %1 more.").arg(all.size() - kClashesShown);
    lines.prepend(Tr::tr("The merge kept ours in %1. Choose or mend, save, then add the file in git.")
                      .arg(counted(all.size(), Tr::tr("%1 clash"), Tr::tr("%1 clashes"))));
    text_->setText(lines.join('\n'));
    text_->setToolTip(all.size() > kClashesShown ? plainToolTip(all.mid(0, 40).join('\n')) : QString());
    ours_->setChecked(workspace_.current()->level() == clashes_->withOurs);
    theirs_->setChecked(!ours_->isChecked() && workspace_.current()->level() == clashes_->withTheirs);
}

void ClashBanner::choose(Level LevelClashes::*side, Level LevelClashes::*other) {
    Document& document = *workspace_.current();
    document.stopPlay();
    // As a merge, so that what the designer has mended since stays.
    document.edit(Tr::tr("Choose a side"), mergeLevels(*clashes_.*other, document.level(), *clashes_.*side).level);
    display();
}

QString clashWords(MergeConflict conflict) {
    // A file's signs say nothing in a sentence.
    for (std::string* value : {&conflict.base, &conflict.ours, &conflict.theirs})
        if (conflict.key == "board.pieces" && (*value == "?" || *value == "#"))
            *value = (*value == "?" ? Tr::tr("a random tile") : Tr::tr("a hole")).toStdString();
    const std::string usual = "; " + MergeConflict().outcome;
    std::string words = sentenceOf(conflict);
    if (words.ends_with(usual)) words.resize(words.size() - usual.size());
    return QString::fromStdString(words);
}

}  // namespace mw
