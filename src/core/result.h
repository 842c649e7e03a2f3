#pragma once

#include <utility>
#include <variant>

namespace madang {

/// A value, or the reason why there is none: the part of C++23's std::expected that is needed here.
template <class Value, class Error>
class Result {
public:
    Result(Value value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    const Value& operator*() const { return std::get<0>(m_content); }
    Value& operator*() { return std::get<0>(m_content); }
    const Value* operator->() const { return &std::get<0>(m_content); }
    Value* operator->() { return &std::get<0>(m_content); }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace madang
