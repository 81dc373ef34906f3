#include "app/panels/checks/verdict_bar.h"

#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "app/widgets/steady_strip.h"

namespace mw {
namespace {

struct VerdictLook {
    QString word;
    QString meaning;
    QIcon icon;
};

VerdictLook lookOf(const LinkCheck::Findings& findings, const Rules& rules) {
    if (!findings.clearance) return {Tr::tr("Solving…"), {}, themedIcon("solve", &Theme::muted)};
    const bool isCleared = findings.clearance->proof == Deal::Proof::Solved;
    if (isCleared && findings.win == Deal::Proof::Unsolvable)
        return {Tr::tr("Cannot be won"),
                Tr::tr("The board could be emptied, but it is proved that the level's limit or its forced moves allow "
                       "no win."),
                themedIcon("error", &Theme::bad)};
    if (isCleared && findings.win == Deal::Proof::Unknown)
        return {Tr::tr("Cleared, but not won"),
                Tr::tr("The board can be emptied, but no win was found within the level's limit and its forced moves."),
                themedIcon("warning", &Theme::warning)};
    switch (findings.win) {
    case Deal::Proof::Solved:
        if (findings.unprovedDeals > 0)
            return {Tr::tr("Solved for this seed"),
                    Tr::tr("%1 of %2 other deals came without a solution. Give every player this seed's deal, or paint "
                           "fewer tiles.")
                        .arg(findings.unprovedDeals)
                        .arg(findings.otherDeals),
                    themedIcon("warning", &Theme::warning)};
        return {Tr::tr("Solved"),
                Tr::tr("The solver has won this deal, with the level's goals, move limit and forced moves."),
                themedIcon("check", &Theme::good)};
    case Deal::Proof::Unsolvable:
        return {rules.shuffle && rules.shuffles > 0 ? Tr::tr("Unsolvable without a shuffle") : Tr::tr("Unsolvable"),
                Tr::tr("It is proved that no order of links clears this board. The marked tiles are left over."),
                themedIcon("error", &Theme::bad)};
    case Deal::Proof::Unknown: break;
    }
    return {Tr::tr("Unknown"),
            Tr::tr("The solver found neither a solution nor a proof that there is none. Its best game leaves the "
                   "marked tiles."),
            themedIcon("warning", &Theme::warning)};
}

/// Rounding never turns "some" into "none", or "most" into "all".
QString shareOfGames(std::int64_t games, std::int64_t all) {
    const int percent = qRound(100.0 * static_cast<double>(games) / static_cast<double>(all));
    return Tr::tr("%1%").arg(games == 0 || games == all ? percent : std::clamp(percent, 1, 99));
}

QString figuresOf(const LinkCheck::Findings& findings, const Document& document) {
    QStringList parts;
    if (document.isAnalyzed())
        parts << counted(std::ssize(document.analysis().highlights.links), Tr::tr("%1 open pair"),
                         Tr::tr("%1 open pairs"));
    if (findings.clearance && !findings.clearance->leftover.empty())
        parts << counted(std::ssize(findings.clearance->leftover), Tr::tr("%1 tile left over"),
                         Tr::tr("%1 tiles left over"));
    if (const std::optional<Report>& games = findings.randomGames; games && games->runs > 0) {
        parts << Tr::tr("%1 of random games reach a dead end").arg(shareOfGames(games->deadEnds, games->runs));
        if (games->runsShuffled > 0)
            parts << Tr::tr("%1 need a shuffle").arg(shareOfGames(games->runsShuffled, games->runs));
    }
    return parts.join(" · ");
}

}  // namespace

QWidget* verdictBar(Workspace& workspace, LinkCheck& check, QAction* playSolution) {
    QLabel* icon = plainLabel();
    icon->setFixedSize(16, 16);
    QLabel* word = plainLabel();
    word->setObjectName("verdict");
    QFont strong = word->font();
    strong.setWeight(QFont::DemiBold);
    word->setFont(strong);
    auto* figures = new ElidedLabel("verdictFigures", QPalette::PlaceholderText);
    QToolButton* play = actionButton(playSolution, Qt::ToolButtonTextBesideIcon);
    play->setObjectName("playSolution");
    QToolButton* longer =
        textButton("searchLonger", "solve", Tr::tr("Search longer"), [&check] { check.searchLonger(); });
    QWidget* row = rowOf({icon, word, figures, play, longer}, 8);
    row->setContentsMargins(14, 0, 8, 0);
    row->setFixedHeight(play->sizeHint().height() + 6);
    QWidget* bar = steadyStrip(columnOf({dividerLine(), row}));

    const auto follow = [=, &check](const Document& document) {
        bar->setVisible(linksPairs(document.level().mode));
        if (bar->isHidden()) return;
        const LinkCheck::Findings& findings = check.findings();
        const VerdictLook look = lookOf(findings, document.level().rules);
        icon->setPixmap(look.icon.pixmap(icon->size(), bar->devicePixelRatioF()));
        word->setText(look.word);
        word->setToolTip(look.meaning.isEmpty() ? QString() : "<p>" + look.meaning + "</p>");
        figures->setText(figuresOf(findings, document));
        figures->setToolTip(findings.randomGames ? Tr::tr("%1\nFrom %2 games of the random bot.")
                                                       .arg(figures->text(), numberText(findings.randomGames->runs))
                                                 : QString());
        play->setVisible(!findings.solution.empty());
        longer->setVisible(findings.clearance && findings.win == Deal::Proof::Unknown);
    };
    workspace.watch(bar, Aspect::Analysis | Aspect::Options, follow);
    QObject::connect(&check, &LinkCheck::changed, bar, [&workspace, follow] {
        if (workspace.current() != nullptr) follow(*workspace.current());
    });
    return bar;
}

}  // namespace mw
