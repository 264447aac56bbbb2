// One program cannot hold the runtime for both versions of Box2D, so the benchmarks call this one for the
// second.
#include "tests/benchmarks/measure.h"

int main() {
    boxwright::benchmarkRuntime();
}
