// A value of which each thread has its own, until the thread ends.
#pragma once

#ifdef __MINGW32__
#include <cxxabi.h>
#endif

namespace boxwright {

/// There is one for each type.
template <class Value>
Value& perThread() {
#ifdef __MINGW32__
    // MinGW frees a thread's variables before it runs their destructors, so the value lives on the heap.
    thread_local Value* value = nullptr;
    if (!value)
        abi::__cxa_thread_atexit([](void* own) { delete static_cast<Value*>(own); }, value = new Value,
                                 nullptr);
    return *value;
#else
    thread_local Value value;
    return value;
#endif
}

} // namespace boxwright
