// All suites are in one program, whose first argument names the one to run: `suites merge_test [QTEST
// OPTION...]`.
#pragma once
#include <QFileInfo>
#include <QTest>

#include <map>
#include <memory>

/// Ends a suite's file, which gives it its name.
#define REGISTER_SUITE(Suite)                                                                                \
    [[maybe_unused]] static const bool isRegistered##Suite = boxwright::registerSuite<Suite>(__FILE__);

namespace boxwright {

inline std::map<QString, std::unique_ptr<QObject> (*)()>& allSuites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> suites;
    return suites;
}

template <class Suite>
bool registerSuite(const char* file) {
    const auto make = []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); };
    return allSuites().emplace(QFileInfo(file).baseName(), make).second;
}

} // namespace boxwright
