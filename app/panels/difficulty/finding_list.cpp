#include "app/panels/difficulty/finding_list.h"

#include <QAbstractButton>

#include "app/render/drawing.h"
#include "app/render/finding_words.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

class FindingCard : public QAbstractButton {
public:
    FindingCard(FindingKind kind, std::function<void()> remedy) : claim_(plainLabel()), evidence_(mutedLabel()) {
        setObjectName(QStringLiteral("finding.") + nameOf(kind).data());
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        claim_->setFont(sizedFont(12, QFont::DemiBold));
        evidence_->setFont(sizedFont(11));
        remedies_ = iconButton(objectName() + ".remedies", "hint", Tr::tr("Suggest remedies"), std::move(remedy));
        auto* lines = new QVBoxLayout;
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(10, 7, 7 * kIconSide / 4, 7);
        row->setSpacing(2);
        row->addLayout(lines, 1);
        row->addWidget(remedies_);
        lines->setSpacing(1);
        for (QLabel* label : {claim_, evidence_}) {
            label->setWordWrap(true);
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
            lines->addWidget(label);
        }
    }

    void present(const Finding& finding, const Level& level, bool isMarked) {
        claim_->setText(findingText(finding, level));
        evidence_->setText(evidenceText(finding, QLocale()));
        setAccessibleName(claim_->text());
        setAccessibleDescription(evidence_->text());
        remedies_->setVisible(hasRemedies(level, finding));
        const bool marks = !finding.cells.empty();
        setCheckable(marks);
        setChecked(isMarked);
        setIcon(themedIcon(marks ? "eye" : finding.example ? "play" : "chevron-right", &Theme::muted));
        setToolTip(marks             ? Tr::tr("Mark the cells on the board")
                   : finding.example ? Tr::tr("See it in one of the bot's games")
                                     : Tr::tr("See the players' win rates"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawCard(painter, inset(rect(), 0.5), 6, underMouse() && isEnabled() ? theme.hover : theme.raised,
                 QPen(isChecked()  ? theme.warning
                      : hasFocus() ? theme.accentText
                                   : theme.border,
                      1));
        icon().paint(&painter, squareAt({width() - kIconSide - 1.0, height() / 2.0}, kIconSide).toRect());
    }

private:
    static constexpr int kIconSide = 16;

    QLabel* claim_;
    QLabel* evidence_;
    QToolButton* remedies_ = nullptr;
};

}  // namespace

QWidget* findingList(Workspace& workspace, Findings& findings, Adviser& adviser,
                     const std::function<void(const Finding&)>& show) {
    QLabel* none = mutedLabel();
    none->setObjectName("finding.none");
    none->setWordWrap(true);
    none->hide();
    QWidget* list = columnOf({none}, 6);
    for (std::size_t index = 0; index < EnumNames<FindingKind>::names.size(); ++index) {
        const auto kind = static_cast<FindingKind>(index);
        auto* card = new FindingCard(kind, [&, kind] { adviser.remedy(*workspace.current(), *findings.find(kind)); });
        list->layout()->addWidget(card);
        card->hide();
        QObject::connect(&findings, &Findings::changed, card, [&findings, card, kind] {
            const Finding* finding = findings.find(kind);
            if (finding != nullptr) card->present(*finding, *findings.level(), finding == findings.marked());
            card->setVisible(finding != nullptr);
        });
        QObject::connect(card, &QAbstractButton::clicked, card, [&workspace, &findings, kind, show](bool checked) {
            const Finding finding = *findings.find(kind);
            findings.mark(checked ? std::optional(kind) : std::nullopt);
            if (checked) workspace.current()->stopPlay();
            if (finding.cells.empty()) show(finding);
        });
    }
    QObject::connect(&findings, &Findings::changed, list, [&findings, list, none] {
        const QString& loss = findings.commonestLoss();
        none->setText(loss.isEmpty() ? Tr::tr("Nothing stands out in the bot's games.")
                                     : Tr::tr("%1 Nothing else stands out.").arg(loss));
        none->setVisible(findings.level() != nullptr && findings.all().empty() && hasWinCondition(*findings.level()));
        list->setEnabled(findings.isFresh());
    });
    return list;
}

}  // namespace mw
