#pragma once

#include <QObject>
#include <vector>

namespace mw {

/// The test classes of the one program.
inline std::vector<QObject* (*)()>& testClasses() {
    static std::vector<QObject* (*)()> classes;
    return classes;
}

}  // namespace mw

#define MW_REGISTER_TEST(Class)                            \
    [[maybe_unused]] static const auto registered##Class = \
        mw::testClasses().emplace_back([]() -> QObject* { return new (Class); });
