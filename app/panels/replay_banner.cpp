#include "app/panels/replay_banner.h"

#include <QPainter>

#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

namespace mw {

ReplayBanner::ReplayBanner(Workspace& workspace) : text_(plainLabel()) {
    text_->setObjectName("replayVerdict");
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(40, 5, 8, 5);
    layout->addWidget(text_, 1);
    layout->addWidget(iconButton("replayDismiss", "close", Tr::tr("Dismiss"), [this] {
        game_ = 0;
        hide();
    }));
    hide();
    workspace.watch(this, Aspect::Play, [this](Document& document) {
        setVisible(document.play() != nullptr && document.play()->revision() == game_);
    });
}

void ReplayBanner::present(const QString& fileName, const Replay& replay, Document& document) {
    game_ = document.play()->revision();
    kind_.reset();
    text_->setText(Tr::tr("Checking %1… The timeline grows as its %2 are played through.")
                       .arg(fileName, counted(std::ssize(replay.moves), Tr::tr("%1 move"), Tr::tr("%1 moves"))));
    document.play()->whenLoaded([this, fileName, replay, &document] {
        if (document.play()->revision() == game_) conclude(fileName, replay, document);
    });
    show();
    update();
}

void ReplayBanner::conclude(const QString& fileName, const Replay& replay, const Document& document) {
    const PlaySession& play = *document.play();
    const Verdict verdict =
        Verifier(document.level()).verify(replay, play.lastGame(), static_cast<int>(play.moves().size()));
    const QString reason = QString::fromStdString(verdict.message);
    QString text = verdict.kind == Verdict::Kind::Valid
                       ? Tr::tr("%1 is verified. %2").arg(fileName, gameText(play.lastGame().snapshot()))
                   : verdict.kind == Verdict::Kind::Unverifiable
                       ? Tr::tr("%1 cannot be verified: %2.").arg(fileName, reason)
                       : Tr::tr("%1 is rejected: %2.").arg(fileName, reason);
    if (const auto played = std::ssize(play.moves()); played < std::ssize(replay.moves))
        text += ' ' +
                Tr::tr("The timeline holds %1 of its %2.")
                    .arg(numberText(played), counted(std::ssize(replay.moves), Tr::tr("%1 move"), Tr::tr("%1 moves")));
    text_->setText(text);
    kind_ = verdict.kind;
    update();
}

void ReplayBanner::paintEvent(QPaintEvent* /*event*/) {
    const bool valid = kind_ == Verdict::Kind::Valid;
    const bool unknown = kind_ == Verdict::Kind::Unverifiable;
    const auto color = !kind_ ? &Theme::muted : valid ? &Theme::good : unknown ? &Theme::warning : &Theme::bad;
    const char* icon = !kind_ ? "replay" : valid ? "check" : unknown ? "warning" : "error";
    QPainter painter(this);
    painter.fillRect(rect(), blended(currentTheme().panel, currentTheme().*color, 0.16));
    themedIcon(icon, color).paint(&painter, {13, height() / 2 - 9, 18, 18});
}

}  // namespace mw
