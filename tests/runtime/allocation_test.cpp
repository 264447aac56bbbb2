// A steady step of the runtime allocates nothing. Box2D uses malloc, so counting `new` sees only the
// runtime's.
#include "tests/support/looks.h"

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
        for (const char* name : {"boss", "moves", "platforms", "fighter", "scrape", "platformer", "hills"})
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

    void makingTheDrawListAllocatesNothing_data() { aSteadyStepAllocatesNothing_data(); }

    void makingTheDrawListAllocatesNothing() {
        QFETCH(QString, sample);
        const auto simulation =
            std::move(Simulation::start(dressed(sampleProject(sample)).level).value.value());
        Runtime& runtime = simulation->runtime();
        runtime.setButtons({.right = sample != "hills", .up = true});
        DrawList list;
        runtime.draw(runtime.view({1920, 1080}), list);
        for (int step = 0; step < 900; ++step) {
            simulation->step();
            const std::size_t before = allocations;
            runtime.draw(runtime.view({1920, 1080}, 0.5), list, 0.5);
            QCOMPARE(allocations - before, 0U);
        }
        QVERIFY(list.batches.size() > 1);
    }
};

REGISTER_SUITE(AllocationTest)
#include "allocation_test.moc"
