// Reads what a script gives into the editor's values, by their field tables.
#pragma once
#include "core/script/address.h"
#include "core/script/lua_calls.h"

#include <set>

namespace boxwright {

class Subject;

/// It throws EditError for a value of the wrong type or out of range, and for an unknown or missing key.
class ValueReader {
public:
    /// `where` is asked only for an error.
    ValueReader(lua_State* lua, std::function<Place()> where);

    /// `value` must be blank. A record of the result may lack its id, but not one in a list inside it.
    void read(int index, const Field& field, const ValueType& type, void* value);

    /// For the options of a function. Nothing gives the defaults.
    template <class Record>
    Record readRecord(int index) {
        Record record{};
        if (!lua_isnoneornil(m_lua, index))
            read(index, {}, typeOf<Record>(), &record);
        return record;
    }

    /// Roughly the memory that all of it takes.
    std::size_t bytes() const { return m_bytes; }

    [[noreturn]] void refuse(const std::string& cause) const;

private:
    void readPlain(int index, const Field& field, const ValueType& type, void* value);
    double readNumber(int index, const Field& field);
    Vec2 readVector(int index, const Field& field);
    std::string_view readText(int index);
    std::size_t readChoice(int index, const std::vector<std::string_view>& keys);
    void readTextField(int index, const Field& field, const ValueType& type, void* value);
    void readKeys(int index, const ValueType& type, void* value);
    void readList(int index, const Field& field, const ValueType& type, void* list);
    void appendJson(std::string& out, int index, int depth);
    /// Refuses a table that has other keys than 1, 2, 3 and so on.
    lua_Integer lengthOf(int index);
    void count(std::size_t bytes);
    [[noreturn]] void expected(int index, const std::string& what) const;

    lua_State* m_lua;
    Subject& m_subject;
    std::function<Place()> m_where;
    std::vector<std::string_view> m_keys; ///< The way from there to what is being read.
    std::size_t m_bytes = 0;
};

/// A reader whose errors name a function.
ValueReader readerFor(lua_State* lua, std::string function);

} // namespace boxwright
