#pragma once

#include "app/panels/review/change_tracker.h"
#include "app/panels/review/review_strip.h"

namespace mw {

/// Says what the level is compared with, and what differs. Its height stays, so that no edit moves the board.
class CompareBar : public ReviewStrip {
public:
    CompareBar(Workspace& workspace, ChangeTracker& tracker);
};

}  // namespace mw
