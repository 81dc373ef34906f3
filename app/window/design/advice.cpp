#include "app/window/design/advice.h"

#include "app/panels/advice/limits_form.h"
#include "app/panels/advice/offer_list.h"
#include "app/panels/advice/what_if_view.h"
#include "app/render/tr.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

void addWhatIfMap(MainWindow& window) {
    Workspace& workspace = window.workspace();
    window.commands().addOption({WhatIfMapper::kShown, Tr::tr("&What-If Map"), "view/overlays", "brush", "Ctrl+7"},
                                false);
    // One map at a time: the one that was switched on last.
    QObject::connect(&workspace, &Workspace::changed, &window.canvas(), [&workspace, wasOn = false]() mutable {
        const bool isOn = workspace.option(WhatIfMapper::kShown);
        const bool isNew = !std::exchange(wasOn, isOn);
        for (const char* heat : {Playtester::kClearsMap, Playtester::kLeftOverMap})
            if (isOn && workspace.option(heat)) workspace.setOption(isNew ? heat : WhatIfMapper::kShown, false);
    });
    auto& mapper = window.keep<WhatIfMapper>(workspace, window.part<Playtester>());
    const Adviser& adviser = window.part<Adviser>();
    const auto draw = [&](Depth depth, void (*paint)(QPainter&, const Scene&, const WhatIfMap&)) {
        window.canvas().addOverlay(depth, [&mapper, &adviser, paint](QPainter& painter, const Scene& scene) {
            if (mapper.map() != nullptr && scene.play() == nullptr && adviser.pointed() == nullptr)
                paint(painter, scene, *mapper.map());
        });
    };
    draw(Depth::OverPieces, paintWhatIfMap);
    draw(Depth::Top, paintWhatIfFigure);
    QObject::connect(&mapper, &WhatIfMapper::changed, &window.canvas(), [&window, &mapper, shown = 0]() mutable {
        const int runs = mapper.map() != nullptr ? mapper.map()->runs : 0;
        if (std::exchange(shown, runs) != runs) window.canvas().update();
    });
    QObject::connect(&window.canvas(), &Canvas::pointerMoved, &mapper, [&window, &mapper] {
        if (mapper.map() != nullptr) window.canvas().update();
    });
    window.addAboveBoard(whatIfLegend(workspace, mapper));
}

}  // namespace

Adviser& addAdvice(MainWindow& window, QDockWidget* const& dock) {
    auto& searches = window.part<Searches>();
    auto& adviser = window.keep<Adviser>(window.workspace(), window.part<Playtester>(), searches);
    const Condition winnable = [](const Document& it) { return hasWinCondition(it.level()); };
    window.commands().add(
        {"difficulty.suggest", Tr::tr("Su&ggest Edits"), "level/difficulty", "hint", "Ctrl+J", winnable},
        [&](Document& it) {
            window.canvas().cancel();
            bringUp(*dock);
            adviser.suggest(it);
        });
    window.commands().add(
        {"difficulty.limits", Tr::tr("Tune Within Limits…"), "level/difficulty", "tune", {}, winnable},
        [&](Document& it) {
            window.canvas().cancel();
            const std::optional<LimitsAnswer> answer =
                askForLimits(window, adviser.limitsFor(it.level()), it.level(), searches.wishes().percent);
            if (!answer) return;
            bringUp(*dock);
            adviser.setLimits(it.level(), answer->allowed);
            answer->wantsSuggestions ? adviser.suggest(it) : adviser.tune(it);
        });
    window.canvas().addOverlay(Depth::Top, [&adviser](QPainter& painter, const Scene& scene) {
        if (adviser.pointed() != nullptr && scene.play() == nullptr)
            paintSuggestion(painter, scene, *adviser.pointed());
    });
    QObject::connect(&adviser, &Adviser::pointedElsewhere, &window.canvas(), qOverload<>(&QWidget::update));
    addWhatIfMap(window);
    return adviser;
}

}  // namespace mw
