#pragma once

#include "app/document/workspace.h"

namespace mw {

/// Looks at a level that was just exported, and names its design errors.
class ExportCheck {
public:
    explicit ExportCheck(Workspace& workspace) : workspace_(workspace) {}

    /// Says nothing if there are none.
    void start(const Document& document, const QString& exportPath);

private:
    Workspace& workspace_;
    Job job_;
};

}  // namespace mw
