#include "core/model/rules.h"

namespace mw {

Rules defaultRules(Mode mode) {
    Rules rules;
    rules.slide = mode == Mode::Swap;
    rules.shuffle = mode != Mode::Link;
    if (mode == Mode::Blast) {
        rules.lineAt = 5;
        rules.bombAt = 7;
        rules.rainbowAt = 9;
    }
    return rules;
}

}  // namespace mw
