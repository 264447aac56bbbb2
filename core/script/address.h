// The way from a project to one of its values. A script holds addresses and never pointers, since every edit
// may copy or move a record.
#pragma once
#include "core/document/document.h"

namespace boxwright {

struct AddressStep;
/// Null stands for the project itself.
using Address = std::shared_ptr<const AddressStep>;

struct AddressStep {
    Address owner;
    std::string_view key;  ///< Of a field. Empty for an entry of a list.
    std::size_t index = 0; ///< Of an entry. With an id, it only says where to look first.
    std::string id;
};

Address keyIn(Address owner, std::string_view key);
Address entryIn(Address list, std::size_t index, std::string id);
bool isSameAddress(const Address& a, const Address& b);

/// What stands at an address. An optional value counts as its content.
struct Spot {
    const Field* field = nullptr; ///< That holds it, directly or in a list.
    const ValueType* type = nullptr;
    const void* value = nullptr; ///< Null if nothing is there.
    std::size_t index = 0;       ///< Of an entry in a list that is kept by position.
};

Spot spotOf(const Field& field, const ValueType& type, const void* value);
Spot findSpot(const Document& document, const Address& address);
/// Calls `change` with the value, which must be there. Records that the document shares are copied first.
void changeAt(Document& document, const Address& address, const ValueType::Fill& change);
/// As messages name it. What is no longer there is named as far as the address shows.
Place placeOf(const Document& document, const Address& address);

} // namespace boxwright
