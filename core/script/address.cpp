#include "core/script/address.h"

#include "core/script/lists.h"

namespace boxwright {
namespace {

KeyInRecord keyAt(const ValueType& type, const void* value, std::string_view key) {
    const auto [table, record] = type.recordIn(value);
    return findKey(table, record, key);
}

/// Changes the value at the address, and gives `change` its type too.
void changeTyped(Document& document, const Address& address,
                 const std::function<void(const ValueType&, void*)>& change) {
    if (!address)
        return change(typeOf<Document>(), &document);
    const auto changeContent = [&](const ValueType& type, const void* value) {
        const Spot spot = spotOf({}, type, value);
        change(*spot.type, const_cast<void*>(spot.value));
    };
    const auto changeOwner = [&](const ValueType& type, void* owner) {
        if (address->key.empty())
            return changeEntry(type, owner, *address,
                               [&](void* entry) { changeContent(*type.element, entry); });
        const KeyInRecord found = keyAt(type, owner, address->key);
        changeContent(*found.field->type, found.value());
    };
    changeTyped(document, address->owner, std::cref(changeOwner));
}

} // namespace

Address keyIn(Address owner, std::string_view key) {
    return std::make_shared<const AddressStep>(AddressStep{std::move(owner), key});
}

Address entryIn(Address list, std::size_t index, std::string id) {
    return std::make_shared<const AddressStep>(AddressStep{std::move(list), {}, index, std::move(id)});
}

bool isSameAddress(const Address& a, const Address& b) {
    if (!a || !b)
        return a == b;
    return a->key == b->key && a->id == b->id && (!a->id.empty() || a->index == b->index) &&
           isSameAddress(a->owner, b->owner);
}

Spot spotOf(const Field& field, const ValueType& type, const void* value) {
    if (type.kind != ValueKind::Optional)
        return {&field, &type, value};
    Spot content{&field, type.element};
    type.forEach(value, [&content](const void* element) { content.value = element; });
    return content;
}

Spot findSpot(const Document& document, const Address& address) {
    static const Field root;
    if (!address)
        return {&root, &typeOf<Document>(), &document};
    const Spot owner = findSpot(document, address->owner);
    if (!owner.value || owner.type->kind != (address->key.empty() ? ValueKind::List : ValueKind::Record))
        return {};
    if (address->key.empty()) {
        const auto [entry, index] = findEntry(*owner.type, owner.value, *address);
        return {owner.field, owner.type->element, entry, index};
    }
    const KeyInRecord found = keyAt(*owner.type, owner.value, address->key);
    return found.field ? spotOf(*found.field, *found.field->type, found.value()) : Spot();
}

void changeAt(Document& document, const Address& address, const ValueType::Fill& change) {
    changeTyped(document, address, [&change](const ValueType&, void* value) { change(value); });
}

Place placeOf(const Document& document, const Address& address) {
    if (!address)
        return {};
    Place place = placeOf(document, address->owner);
    const Spot spot = findSpot(document, address);
    if (spot.type && spot.type->kind == ValueKind::Record) {
        const bool isNumbered = address->key.empty() && address->id.empty();
        place.items.push_back({std::string(spot.type->table->noun), address->id,
                               isNumbered ? static_cast<int>(address->index) + 1 : 0});
        place.key.clear();
    } else if (!address->key.empty()) {
        place.key = address->key;
    }
    return place;
}

} // namespace boxwright
