#include "core/formats/json_parser.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/model/limits.h"

namespace mw {
namespace {

void blankTrailingCommas(std::string& text) {
    std::size_t comma = std::string::npos;
    char previous = '[';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == ' ' || letter == '\t' || letter == '\n') continue;
        if ((letter == ']' || letter == '}') && comma != std::string::npos) text[comma] = ' ';
        comma = letter == ',' && previous != '[' && previous != '{' ? at : std::string::npos;
        previous = letter;
        if (letter == '"')
            for (++at; at < text.size() && text[at] != '"'; ++at)
                if (text[at] == '\\') ++at;
    }
}

/// The parser tells its listener no positions, so the input notes the line of the last character that it gave out.
class LineCountingIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    LineCountingIterator(const char* at, int& lastLine) : at_(at), lastLine_(&lastLine) {}

    reference operator*() const { return *at_; }
    LineCountingIterator& operator++() {
        *lastLine_ = line_;
        if (*at_++ == '\n') ++line_;
        return *this;
    }
    bool operator==(const LineCountingIterator& other) const { return at_ == other.at_; }

private:
    const char* at_;
    int* lastLine_;
    int line_ = 1;
};

/// The library's message without its error number, its own idea of the place, and its echo of the input.
std::string syntaxCause(std::string_view message) {
    if (message.find("UTF-8") != std::string_view::npos) return "the text is not UTF-8; save the file as UTF-8";
    if (message.find("number overflow") != std::string_view::npos) return "the number is too large";
    if (message.find("unexpected end of input") != std::string_view::npos) return "the file ends too early";
    if (message.find("invalid literal") != std::string_view::npos)
        return "this is not JSON, which has numbers, true, false, and keys and text in straight double quotes";
    if (message.find("U+000A") != std::string_view::npos) return "the text has no closing quote on its line";
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos) message.remove_prefix(dash + 3);
    return std::string(message.substr(0, message.find("; last read")));
}

class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit JsonBuilder(std::string_view text) : text_(text) {}

    Result<Json> build() {
        const LineCountingIterator first(text_.data(), line_);
        const LineCountingIterator last(text_.data() + text_.size(), line_);
        if (!nlohmann::json::sax_parse(first, last, this)) return error_;
        return std::move(root_);
    }

    bool null() override { return put({}); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override {
        // The library spells the decimal point as the C locale does.
        std::string text = spelling;
        if (const std::size_t point = text.find_first_not_of("+-0123456789eE"); point != std::string::npos)
            text[point] = '.';
        return put({Json::Kind::Number, text});
    }
    bool string(string_t& value) override { return put(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return hasDistinctKeys(*open_.back()) && end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& problem) override {
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        const std::string_view lastLine = before.substr(before.rfind('\n') + 1);
        const auto column =
            std::count_if(lastLine.begin(), lastLine.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
        return fail(1 + std::count(before.begin(), before.end(), '\n'),
                    ", column " + std::to_string(column + 1) + ": " + syntaxCause(problem.what()));
    }

private:
    bool fail(std::ptrdiff_t line, const std::string& rest) {
        error_.message = "line " + std::to_string(line) + rest;
        return false;
    }

    Json& place(Json&& value) {
        value.line = line_;
        if (!key_.empty()) value.key.swap(key_);
        return open_.empty() ? root_ = std::move(value) : open_.back()->items.emplace_back(std::move(value));
    }

    bool put(Json&& value) {
        place(std::move(value));
        return true;
    }

    bool open(Json&& container) {
        if (open_.size() == limits::kNesting)
            return fail(line_, ": nesting is deeper than the limit of " + std::to_string(limits::kNesting) + " levels");
        open_.push_back(&place(std::move(container)));
        return true;
    }

    bool hasDistinctKeys(const Json& object) {
        keys_.clear();
        for (const Json& member : object.items) keys_.emplace_back(member.key, member.line);
        std::sort(keys_.begin(), keys_.end());
        for (std::size_t index = 1; index < keys_.size(); ++index)
            if (keys_[index].first == keys_[index - 1].first)
                return fail(keys_[index].second, ": duplicate key " + excerpt(keys_[index].first) + ", first on line " +
                                                     std::to_string(keys_[index - 1].second));
        return true;
    }

    std::string_view text_;
    int line_ = 1;
    Json root_;
    std::vector<Json*> open_;  // Only the innermost one grows, so none of them moves.
    std::string key_;
    std::vector<std::pair<std::string_view, int>> keys_;
    Error error_;
};

}  // namespace

Result<Json> parseJson(std::string text) {
    blankTrailingCommas(text);
    return JsonBuilder(text).build();
}

}  // namespace mw
