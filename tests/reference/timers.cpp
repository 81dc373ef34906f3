#include "tests/reference/timers.h"

#include "tests/reference/behaviors.h"

namespace mw::naive {

bool runTimers(State& state) {
    for (const Cell cell : state.layout.cells())
        for (const Layer layer : kElementLayers) {
            if (state.element(cell, layer) == nullptr) continue;
            Token& token = state.board.layer(hostOf(layer))[cell];
            if (token.timeLeft < 0) state.note("fresh timer waited");
            if (token.timer == 0 || token.timeLeft < 0) continue;
            token.timeLeft = token.countdown() - 1;
            if (token.timeLeft == 0 && state.leads(cell, layer)) state.raise(cell, layer, Trigger::Timer, false);
        }
    if (state.turn.eventsDone == state.turn.events.size()) return false;
    runBehaviors(state);
    return true;
}

void windTimers(State& state) {
    for (const Layer layer : kLayers)
        for (Token& token : state.board.layer(layer))
            if (token.timeLeft < 0) token.timeLeft = -token.timeLeft % token.timer;
}

}  // namespace mw::naive
