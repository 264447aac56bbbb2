// Gives a name to every kind of record that a format can hold, for the pages and annotations that list them.
#pragma once
#include "core/runtime/format/fields.h"

#include <deque>

namespace boxwright {

class RecordCatalog {
public:
    struct Entry {
        std::string name; ///< Such as "path key". No two have the same.
        const ValueType* type;
        int since; ///< The first format version that has any key which holds it.
        /// The tables that its key "kind" chooses among, with that key's values.
        std::vector<std::pair<std::string_view, const FieldTable*>> kinds;
    };

    /// Adds the record and all that it can hold, apart from those that it has already. `prefix` goes in front
    /// of a name that is taken.
    void add(const ValueType& type, const std::string& name, const std::string& prefix, int since = 1);

    /// Each comes before what it holds.
    const std::deque<Entry>& entries() const { return m_entries; }

    /// Null if it has not been added.
    const Entry* find(const ValueType& type) const;

private:
    void addHeldBy(const FieldTable& table, const Entry& owner, const std::string& prefix);

    std::deque<Entry> m_entries;
};

} // namespace boxwright
