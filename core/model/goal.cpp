#include "core/model/goal.h"

namespace mw {
namespace {

EnumSet<Special> specialsCalled(std::string_view name) {
    if (name == kAnyLine) return {Special::Row, Special::Column};
    const Special special = named<Special>(name).value_or(Special::None);
    return EnumSet<Special>().with(special, special != Special::None);
}

}  // namespace

std::optional<SpecialTarget> specialTargetOf(std::string_view target) {
    const std::size_t plus = target.find('+');
    const bool isPair = plus != std::string_view::npos;
    const SpecialTarget found{specialsCalled(target.substr(0, plus)),
                              specialsCalled(isPair ? target.substr(plus + 1) : "")};
    return found.leader.empty() || (isPair && found.partner.empty()) ? std::nullopt : std::optional(found);
}

}  // namespace mw
