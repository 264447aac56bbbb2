// Copying, comparing and destroying a project's large structs comes to thousands of template instances. With
// these two macros, one file compiles them, and not every file that uses the struct.
#pragma once

/// Inside the struct. It is then no aggregate.
#define DECLARE_COMPILED_ONCE(Type)                                                                          \
    Type();                                                                                                  \
    Type(const Type&);                                                                                       \
    Type(Type&&) noexcept;                                                                                   \
    Type& operator=(const Type&);                                                                            \
    Type& operator=(Type&&) noexcept;                                                                        \
    ~Type();                                                                                                 \
    bool operator==(const Type&) const

#define DEFINE_COMPILED_ONCE(Type)                                                                           \
    Type::Type() = default;                                                                                  \
    Type::Type(const Type&) = default;                                                                       \
    Type::Type(Type&&) noexcept = default;                                                                   \
    Type& Type::operator=(const Type&) = default;                                                            \
    Type& Type::operator=(Type&&) noexcept = default;                                                        \
    Type::~Type() = default;                                                                                 \
    bool Type::operator==(const Type&) const = default
