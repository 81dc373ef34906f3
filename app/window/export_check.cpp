#include "app/window/export_check.h"

#include <QFileInfo>

#include "app/exchange/export.h"
#include "app/render/tr.h"

namespace mw {

void ExportCheck::start(const Document& document, const QString& exportPath) {
    constexpr qsizetype kErrorsNamed = 3;
    job_.start([this, level = document.sharedLevel(), name = QFileInfo(exportPath).fileName()](const Job::Run& run) {
        QStringList errors;
        for (const std::string& error : designErrors(*level, run.stop())) errors << QString::fromStdString(error);
        if (errors.isEmpty()) return;
        QStringList lines{Tr::tr("Exported to %1, but the level has errors:").arg(name)};
        lines << errors.mid(0, kErrorsNamed);
        if (errors.size() > kErrorsNamed) lines << Tr::tr("And %1 more.").arg(errors.size() - kErrorsNamed);
        run.post([this, lines] { emit workspace_.notice(lines.join('\n')); });
    });
}

}  // namespace mw
