// A steady step of the runtime allocates nothing. Box2D uses malloc, so counting `new` sees only the
// runtime's.
#include "tests/support/projects.h"

#include <QTest>

#include <cstdlib>

using namespace boxwright;

namespace {

std::size_t allocations = 0;

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return operator new(size);
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    std::free(block);
}

class AllocationTest : public QObject {
    Q_OBJECT

private slots:

    void aSteadyStepAllocatesNothing_data() {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"platforms", "fighter", "scrape", "platformer", "hills"})
            QTest::newRow(name) << name;
    }

    void aSteadyStepAllocatesNothing() {
        QFETCH(QString, sample);
        const std::size_t atStart = allocations;
        const auto simulation = simulationOf(sampleProject(sample));
        QVERIFY(allocations > atStart);
        run(*simulation, 1800);
        const std::size_t before = allocations;
        run(*simulation, 600);
        QCOMPARE(allocations - before, 0U);
    }
};

REGISTER_SUITE(AllocationTest)
#include "allocation_test.moc"
