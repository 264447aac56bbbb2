/* Every program of the cross-build links this. Qt's compiled patterns keep a thread's variable that has a
   destructor, and MinGW frees the variable before it runs that. Qt asks once, perhaps before main, so this
   comes first. */
#include <stdlib.h>

__attribute__((constructor(101))) static void turnOffCompiledPatterns(void) {
    _putenv("QT_ENABLE_REGEXP_JIT=0");
}
