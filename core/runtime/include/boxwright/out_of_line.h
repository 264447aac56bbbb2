// An optional value for what is large and mostly absent.
#pragma once
#include <memory>
#include <optional>
#include <utility>

namespace boxwright {

/// Like std::optional, but the value is on the heap, so that an absent one takes only a pointer's room.
template <class T>
class OutOfLine {
public:
    using value_type = T;

    OutOfLine() = default;

    OutOfLine(std::nullopt_t) {}

    OutOfLine(T value) : m_value(std::make_unique<T>(std::move(value))) {}

    OutOfLine(const OutOfLine& other) : m_value(other ? std::make_unique<T>(*other) : nullptr) {}

    OutOfLine(OutOfLine&&) noexcept = default;
    ~OutOfLine() = default;

    /// If both have a value, references to this one's stay valid.
    OutOfLine& operator=(const OutOfLine& other) {
        if (this == &other)
            return *this;
        if (m_value && other)
            *m_value = *other;
        else
            m_value = OutOfLine(other).m_value;
        return *this;
    }

    OutOfLine& operator=(OutOfLine&&) noexcept = default;

    // NOLINTBEGIN(readability-identifier-naming): as std::optional has them.
    bool has_value() const { return m_value != nullptr; }

    T value_or(const T& other) const { return m_value ? *m_value : other; }

    // NOLINTEND(readability-identifier-naming)

    explicit operator bool() const { return has_value(); }

    T& operator*() { return *m_value; }

    const T& operator*() const { return *m_value; }

    T* operator->() { return m_value.get(); }

    const T* operator->() const { return m_value.get(); }

    T& emplace(T value = {}) { return *(m_value = std::make_unique<T>(std::move(value))); }

    void reset() { m_value.reset(); }

    bool operator==(const OutOfLine& other) const {
        return m_value && other ? *m_value == *other : has_value() == other.has_value();
    }

private:
    std::unique_ptr<T> m_value;
};

} // namespace boxwright
