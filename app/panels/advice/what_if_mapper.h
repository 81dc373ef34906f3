#pragma once

#include "app/panels/difficulty/playtester.h"
#include "core/advice/what_if.h"

namespace mw {

/// While its option is on, keeps a what-if map of the current level for the brush in hand.
class WhatIfMapper : public QObject {
    Q_OBJECT

public:
    /// An option of the workspace.
    static constexpr const char* kShown = "view.whatIf";

    WhatIfMapper(Workspace& workspace, const Playtester& playtester);

    /// Whether there is a level that can be won, and a brush with one token.
    bool hasQuestion() const { return asked_.has_value(); }
    /// Null until the first pass is done, and again after any change.
    const WhatIfMap* map() const { return map_ ? &*map_ : nullptr; }
    /// From 0 to 1, over all passes.
    double progress() const { return progress_; }

signals:
    void changed();

private:
    struct Question {
        quint64 revision;
        Ink ink;
        Symmetry symmetry;
        BotKind bot;
        double skill;

        friend bool operator==(const Question&, const Question&) = default;
    };

    void follow();
    void start();

    Workspace& workspace_;
    const Playtester& playtester_;
    std::optional<Question> asked_;
    std::optional<WhatIfMap> map_;
    double progress_ = 0;
    QTimer delay_;
    Job job_;
};

}  // namespace mw
