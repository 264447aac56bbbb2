// A callback that is only used during the call, and so never allocates.
#pragma once
#include <type_traits>
#include <utility>

namespace boxwright {

template <class Signature>
class FunctionRef;

template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Function>
        requires std::is_invocable_r_v<Result, const Function&, Arguments...>
    FunctionRef(const Function& function)
        : m_function(&function), m_call([](const void* called, Arguments... arguments) -> Result {
              return (*static_cast<const Function*>(called))(std::forward<Arguments>(arguments)...);
          }) {}

    Result operator()(Arguments... arguments) const {
        return m_call(m_function, std::forward<Arguments>(arguments)...);
    }

private:
    const void* m_function;
    Result (*m_call)(const void*, Arguments...);
};

} // namespace boxwright
