// Reads and changes any list of a project by its ValueType, whether it is kept by position or by id.
#pragma once
#include "core/script/address.h"

namespace boxwright {

/// Whether it is a Table, whose entries are always in the order of their ids.
inline bool isKeptById(const ValueType& list) {
    return list.nth == nullptr;
}

/// Whether the values of this type are records with an id.
bool hasIds(const ValueType& type);
/// Empty for a value without one.
std::string_view idOfEntry(const ValueType& type, const void* entry);
void setIdOfEntry(const ValueType& type, void* entry, std::string_view id);
/// One for a new entry of the list: random in a table, and else made of the entry's kind.
std::string freeIdFor(const ValueType& list, const void* entry,
                      const std::function<bool(const std::string&)>& isTaken);

std::size_t countEntries(const ValueType& type, const void* list);
/// The entry and its position. The entry is null if it is not there.
std::pair<const void*, std::size_t> findEntry(const ValueType& type, const void* list,
                                              const AddressStep& step);
/// The entry must be there, and keep its id.
void changeEntry(const ValueType& type, void* list, const AddressStep& step, const ValueType::Fill& change);
/// A table takes no notice of the index.
void insertEntry(const ValueType& type, void* list, std::size_t index, const void* entry);
void removeEntry(const ValueType& type, void* list, const AddressStep& step);

/// Roughly the memory that the value takes, with all that it holds. A shared list counts once.
std::size_t bytesHeldBy(const ValueType& type, const void* value);

} // namespace boxwright
