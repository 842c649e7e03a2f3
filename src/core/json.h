#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <array>
#include <climits>
#include <optional>
#include <stdexcept>

namespace madang {

/// The names under which an enum's values are stored or typed, in the enum's order. A stored name never changes.
template <class Enum, std::size_t Count>
struct EnumNames {
    std::array<const char*, Count> names;

    QString operator[](Enum value) const { return QLatin1String(names[static_cast<std::size_t>(value)]); }

    std::optional<Enum> find(QStringView name) const {
        for (std::size_t index = 0; index < Count; ++index) {
            if (name == QLatin1String(names[index]))
                return static_cast<Enum>(index);
        }
        return std::nullopt;
    }
};

/// Strict reading of saves. Each function throws Damaged for a value that no version of Madang would have written.
namespace json {

/// Thrown for a save that cannot be used.
struct Damaged : std::runtime_error {
    Damaged() : std::runtime_error("damaged save") {}
};

inline void require(bool holds) {
    if (!holds)
        throw Damaged();
}

inline int integer(const QJsonValue& value, int low, int high) {
    const qint64 number = value.toInteger(LLONG_MIN);
    require(number >= low && number <= high);
    return static_cast<int>(number);
}

inline bool boolean(const QJsonValue& value) {
    require(value.isBool());
    return value.toBool();
}

inline QString text(const QJsonValue& value) {
    require(value.isString());
    return value.toString();
}

inline QJsonObject object(const QJsonValue& value) {
    require(value.isObject());
    return value.toObject();
}

inline QJsonArray array(const QJsonValue& value, qsizetype fewest = 0, qsizetype most = INT_MAX) {
    QJsonArray items = value.toArray();
    require(value.isArray() && items.size() >= fewest && items.size() <= most);
    return items;
}

template <class Enum, std::size_t Count>
Enum named(const QJsonValue& value, const EnumNames<Enum, Count>& names) {
    const std::optional<Enum> found = names.find(text(value));
    require(found.has_value());
    return *found;
}

template <class Read>
auto listOf(const QJsonArray& items, Read read) {
    QList<decltype(read(QJsonValue()))> list;
    list.reserve(items.size());
    for (const auto& item : items)
        list.append(read(item));
    return list;
}

template <class Items, class Write>
QJsonArray arrayOf(const Items& items, Write write) {
    QJsonArray written;
    for (const auto& item : items)
        written.append(write(item));
    return written;
}

template <class Items>
QJsonArray arrayOf(const Items& items) {
    return arrayOf(items, [](const auto& item) { return QJsonValue(item); });
}

} // namespace json
} // namespace madang
