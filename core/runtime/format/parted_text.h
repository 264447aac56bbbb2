// A long text that is kept in parts, so that making it copies nothing, and what repeats is held once.
#pragma once
#include <memory>
#include <string>
#include <vector>

namespace boxwright {

class PartedText {
public:
    using Part = std::shared_ptr<const std::string>;

    PartedText() = default;

    explicit PartedText(std::string text) { append(std::make_shared<const std::string>(std::move(text))); }

    void append(Part part) {
        m_size += part->size();
        m_parts.push_back(std::move(part));
    }

    void append(const PartedText& other) {
        m_size += other.m_size;
        m_parts.insert(m_parts.end(), other.m_parts.begin(), other.m_parts.end());
    }

    const std::vector<Part>& parts() const { return m_parts; }

    std::size_t size() const { return m_size; }

    std::string joined() const {
        std::string whole;
        whole.reserve(m_size);
        for (const Part& part : m_parts)
            whole += *part;
        return whole;
    }

private:
    std::vector<Part> m_parts;
    std::size_t m_size = 0;
};

} // namespace boxwright
