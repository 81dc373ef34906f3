#include "app/render/picture_faults.h"

#include <QCache>
#include <QDateTime>
#include <QDir>
#include <QImage>
#include <QMutex>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include "app/render/tr.h"

namespace mw {
namespace {

/// The attributes and style sheets of an SVG, all as `name:value`.
QString svgStyles(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return {};
    QString styles;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            styles.append(';').append(attribute.name()).append(':').append(attribute.value());
        if (xml.name() == u"style") styles.append(';').append(xml.readElementText());
    }
    return styles;
}

/// Each has %1 for the file's name.
QStringList faultsOfPicture(const QString& path) {
    const bool isSvg = path.endsWith(QLatin1String(".svg"), Qt::CaseInsensitive);
    if (isSvg ? !QSvgRenderer(path).isValid() : QImage(path).isNull())
        return {Tr::tr("“%1” cannot be read as a picture, so another picture stands in")};
    if (!isSvg) return {};
    // Drawing programs leave unused definitions behind, so only a reference to one counts.
    const auto uses = [styles = svgStyles(path)](const QString& property) {
        return styles.contains(QRegularExpression("[;:{\\s]" + property + "\\s*:\\s*url\\("));
    };
    QStringList faults;
    if (uses("clip-path"))
        faults << Tr::tr("“%1” uses an SVG clipPath, which is ignored, so it may look wrong; save it as a PNG");
    if (QT_VERSION < QT_VERSION_CHECK(6, 7, 0) && uses("mask"))
        faults << Tr::tr("“%1” uses an SVG mask, which is ignored, so it may look wrong; save it as a PNG");
    return faults;
}

/// The levels of a pack share their pictures.
QStringList rememberedFaults(const QFileInfo& file) {
    static QMutex mutex;
    static QCache<QString, QStringList> known(1'000);
    const QString key = QString::number(file.lastModified().toMSecsSinceEpoch()) + ' ' + QString::number(file.size()) +
                        ' ' + file.absoluteFilePath();
    const QMutexLocker lock(&mutex);
    if (!known.contains(key)) known.insert(key, new QStringList(faultsOfPicture(file.filePath())));
    return *known[key];
}

}  // namespace

QStringList pictureFaults(const QStringList& names, const QString& folder) {
    QStringList faults;
    for (const QString& name : names) {
        const QFileInfo file(QDir(folder), name);
        if (!file.isFile())
            faults << Tr::tr("“%1” is missing, so another picture stands in").arg(name);
        else
            for (const QString& fault : rememberedFaults(file)) faults << fault.arg(name);
    }
    return faults;
}

}  // namespace mw
