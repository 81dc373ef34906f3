#include "app/panels/advice/what_if_mapper.h"

#include "app/panels/advice/adviser.h"

namespace mw {

WhatIfMapper::WhatIfMapper(Workspace& workspace, const Playtester& playtester)
    : workspace_(workspace), playtester_(playtester) {
    constexpr int kBetweenClicksMs = 300;
    delay_.setSingleShot(true);
    delay_.setInterval(kBetweenClicksMs);
    connect(&delay_, &QTimer::timeout, this, &WhatIfMapper::start);
    connect(&workspace, &Workspace::changed, this, &WhatIfMapper::follow);
    connect(&playtester, &Playtester::changed, this, &WhatIfMapper::follow);
}

void WhatIfMapper::follow() {
    const Document* document = workspace_.current();
    const Brush& brush = workspace_.brush();
    std::optional<Question> now;
    if (document != nullptr && workspace_.option(kShown) && brush.usesInk() && !brush.stamp &&
        hasWinCondition(document->level())) {
        const Ink ink{brush.ink.layer, fitted(brush.ink.token, document->level(), brush.ink.layer)};
        now = Question{document->revision(), ink, brush.symmetry, playtester_.bot(), playtester_.skill()};
    }
    if (std::exchange(asked_, now) == now) return;
    job_.cancel();
    map_.reset();
    progress_ = 0;
    delay_.start();
    emit changed();
}

void WhatIfMapper::start() {
    constexpr int kPasses = 4;
    if (!asked_) return;
    const Document& document = *workspace_.current();
    if (document.inGesture()) return delay_.start();
    job_.start([this, level = document.sharedLevel(), asked = *asked_,
                wished = adviceOptionsFor(playtester_, document.level())](const Job::Run& run) {
        const auto tell = [this, &run](double share) {
            run.post([this, share] {
                progress_ = share;
                emit changed();
            });
        };
        AdviceOptions options = wished;
        options.stop = run.stop();
        options.progress = tell;
        whatIf(*level, asked.ink, asked.symmetry, options, kPasses, [&](const WhatIfMap& found) {
            run.post([this, found] {
                map_ = found;
                emit changed();
            });
        });
        tell(1);
    });
}

}  // namespace mw
