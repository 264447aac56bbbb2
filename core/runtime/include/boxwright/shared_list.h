// A list that its copies can share, such as the animations of a prefab's instances.
#pragma once
#include <memory>
#include <vector>

namespace boxwright {

/// It reads and changes like a std::vector, and a change never shows in a copy. Any access through a list
/// that is not const counts as a change, and gives that list elements of its own.
template <class T>
class SharedList {
public:
    using Vector = std::vector<T>;
    // NOLINTBEGIN(readability-identifier-naming): as std::vector has them.
    using value_type = T;
    using size_type = std::size_t;
    using iterator = typename Vector::iterator;
    using const_iterator = typename Vector::const_iterator;

    SharedList() = default;

    SharedList(Vector elements) : m_own(std::move(elements)) {}

    SharedList(std::initializer_list<T> elements) : m_own(elements) {}

    /// From now on, copies share the elements. References to them must no longer be used to change them.
    void share() {
        if (m_isShared || m_own.empty())
            return;
        m_shared = std::make_shared<const Vector>(std::move(m_own));
        m_own.clear();
        m_isShared = true;
    }

    /// The same for all lists that share their elements, and null for one that has its own.
    const void* identity() const { return m_isShared ? m_shared.get() : nullptr; }

    operator const Vector&() const { return read(); }

    operator Vector&() { return own(); }

    size_type size() const { return read().size(); }

    bool empty() const { return read().empty(); }

    // clang-format off
    const_iterator begin() const { return read().begin(); }
    const_iterator end() const { return read().end(); }
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }
    auto rbegin() const { return read().rbegin(); }
    auto rend() const { return read().rend(); }
    const T* data() const { return read().data(); }
    const T& operator[](size_type index) const { return read()[index]; }
    const T& at(size_type index) const { return read().at(index); }
    const T& front() const { return read().front(); }
    const T& back() const { return read().back(); }

    iterator begin() { return own().begin(); }
    iterator end() { return own().end(); }
    auto rbegin() { return own().rbegin(); }
    auto rend() { return own().rend(); }
    T* data() { return own().data(); }
    T& operator[](size_type index) { return own()[index]; }
    T& at(size_type index) { return own().at(index); }
    T& front() { return own().front(); }
    T& back() { return own().back(); }

    void clear() { *this = SharedList(); }
    void reserve(size_type count) { own().reserve(count); }
    void resize(size_type count) { own().resize(count); }
    void push_back(T element) { own().push_back(std::move(element)); }
    void pop_back() { own().pop_back(); }
    T& emplace_back(auto&&... arguments) { return own().emplace_back(std::forward<decltype(arguments)>(arguments)...); }
    iterator insert(const_iterator at, T element) { return own().insert(at, std::move(element)); }
    iterator insert(const_iterator at, auto first, auto last) { return own().insert(at, first, last); }
    iterator erase(const_iterator at) { return own().erase(at); }
    iterator erase(const_iterator first, const_iterator last) { return own().erase(first, last); }

    // clang-format on
    // NOLINTEND(readability-identifier-naming)

    bool operator==(const SharedList& other) const {
        return &read() == &other.read() || read() == other.read();
    }

    bool operator==(const Vector& other) const { return read() == other; }

private:
    const Vector& read() const { return m_isShared && m_shared ? *m_shared : m_own; }

    Vector& own() {
        if (m_isShared && m_shared)
            m_own = *m_shared;
        m_isShared = false;
        return m_own;
    }

    std::shared_ptr<const Vector>
        m_shared; ///< It stays after a change, so that what was read before is still there.
    Vector m_own;
    bool m_isShared = false;
};

} // namespace boxwright
