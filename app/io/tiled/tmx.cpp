#include "app/io/tiled/tmx.h"

#include <QXmlStreamReader>
#include <algorithm>

#include "core/base/text.h"
#include "core/formats/json_file.h"
#include "core/model/limits.h"

namespace mw::tiled {
namespace {

/// Qt compares each attribute of an element with all before it, which takes minutes for a few hundred thousand.
bool hasCrowdedElement(std::string_view text) {
    constexpr int kMostQuotes = 200;
    int quotes = 0;
    char open = 0;
    bool inTag = false;
    for (const char letter : text) {
        if (letter == '<') {
            quotes = 0;
            open = 0;
            inTag = true;
        } else if (inTag && (open == 0 ? letter == '"' || letter == '\'' : letter == open)) {
            open = open == 0 ? letter : '\0';
            if (++quotes > kMostQuotes) return true;
        } else if (letter == '>' && open == 0) {
            inTag = false;
        }
    }
    return false;
}

Json attributeValue(QStringView name, std::string text) {
    constexpr std::array kNumbers{u"width", u"height", u"x", u"y", u"id", u"firstgid", u"gid"};
    if (name == u"visible" || name == u"infinite") return text != "0";
    const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
    const bool isWhole = !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos;
    const bool isNumber = isWhole && std::find(kNumbers.begin(), kNumbers.end(), name) != kNumbers.end();
    return {isNumber ? Json::Kind::Number : Json::Kind::String, std::move(text)};
}

class TmxConverter {
public:
    explicit TmxConverter(const std::string& text) : xml_(QString::fromStdString(text)) {}

    Result<Json> convert() {
        Json root;
        if (xml_.readNextStartElement()) {
            if (xml_.name() == u"map" || xml_.name() == u"tileset")
                root = element(1);
            else
                xml_.raiseError("this is XML, but not a Tiled map");
        }
        while (!xml_.atEnd()) xml_.readNext();
        if (!xml_.hasError()) return root;
        return Error{"line " + std::to_string(xml_.lineNumber()) + ": " + xml_.errorString().toStdString()};
    }

private:
    Json placed(Json value) const {
        value.line = static_cast<int>(xml_.lineNumber());
        return value;
    }

    void append(Json& object, const char* list, Json item) const {
        const auto isList = [&](const Json& member) { return member.key == list && member.kind == Json::Kind::Array; };
        if (const auto found = std::find_if(object.items.begin(), object.items.end(), isList);
            found != object.items.end())
            found->items.push_back(std::move(item));
        else
            object.add(list, placed(Json::array())).items.back().items.push_back(std::move(item));
    }

    /// Reads the element that has just started.
    Json element(int depth) {
        const QString name = xml_.name().toString();
        Json object = placed(Json::object());
        for (const QXmlStreamAttribute& attribute : xml_.attributes())
            object.add(attribute.name().toString().toStdString(),
                       placed(attributeValue(attribute.name(), attribute.value().toString().toStdString())));
        if (depth > limits::kNesting)
            xml_.raiseError(QString("nesting is deeper than the limit of %1 levels").arg(limits::kNesting));
        Json content = placed("");
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters()) content.text += xml_.text().toString().toStdString();
            if (!xml_.isStartElement()) continue;
            const QString childName = xml_.name().toString();
            adopt(object, name, childName, element(depth + 1));
        }
        if (name == u"property" && object.find("value") == nullptr)
            object.add("value", std::move(content));
        else if ((name == u"data" || name == u"chunk") && !trimmed(content.text).empty())
            object.set("data", std::move(content));
        return object;
    }

    void adopt(Json& parent, const QString& parentName, const QString& name, Json child) const {
        if (name == u"layer" || name == u"group" || name == u"objectgroup" || name == u"imagelayer") {
            child.set("type", name == u"layer" ? "tilelayer" : name.toStdString());
            append(parent, "layers", std::move(child));
        } else if (name == u"tile" && parentName != u"tileset") {
            const Json* gid = child.find("gid");
            append(parent, "data", gid != nullptr ? *gid : Json(0));
        } else if (name == u"tile" || name == u"tileset" || name == u"chunk") {
            append(parent, qPrintable(name + 's'), std::move(child));
        } else if (name == u"property") {
            append(parent, "properties", std::move(child));
        } else if (name == u"data" || name == u"properties") {
            // These two only wrap what JSON holds directly.
            for (const char* key : {"encoding", "compression", "data", "chunks", "properties"})
                for (Json& member : child.items)
                    if (member.key == key) parent.set(key, std::move(member));
        }
    }

    QXmlStreamReader xml_;
};

}  // namespace

bool isXml(std::string_view bytes) {
    const std::size_t first = bytes.find_first_not_of(std::string_view(" \t\r\n\xEF\xBB\xBF\xFF\xFE\0", 10));
    return first != std::string_view::npos && bytes[first] == '<';
}

Result<Json> parseDocument(std::string_view bytes) {
    if (!isXml(bytes)) {
        auto source = decodeSource(bytes);
        return source ? parseJson(std::move(source->text)) : source.error();
    }
    const auto text = decodeText(bytes);
    if (!text) return text.error();
    // Entities would let a small file grow without bound, and Tiled writes none.
    if (text->find("<!ENTITY") != std::string::npos || text->find("<!ATTLIST") != std::string::npos)
        return Error{"the XML declares entities or attributes, which a Tiled map does not"};
    if (hasCrowdedElement(*text)) return Error{"an XML element has more than 100 attributes"};
    return TmxConverter(std::string(trimmed(*text))).convert();
}

}  // namespace mw::tiled
