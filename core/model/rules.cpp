#include "core/model/rules.h"

namespace mw {

Rules defaultRules(Mode mode) {
    Rules rules;
    switch (mode) {
    case Mode::Swap: rules.slide = true; break;
    case Mode::Blast:
        rules.lineAt = 5;
        rules.bombAt = 7;
        rules.rainbowAt = 9;
        break;
    case Mode::Battle: break;
    case Mode::Link: rules.shuffle = false; break;
    }
    return rules;
}

}  // namespace mw
