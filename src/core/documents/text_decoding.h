#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace madang {

/// The name of a text encoding that can be decoded here.
class Encoding {
public:
    static std::optional<Encoding> named(const QString& name);

    static Encoding utf8() { return Encoding("UTF-8"); }

    /// Windows-1252, or Latin-1 where the system does not have it.
    static Encoding western() { return named("windows-1252").value_or(Encoding("ISO-8859-1")); }

    /// What a byte order mark declares.
    static std::optional<Encoding> markedIn(QByteArrayView bytes);

    const QByteArray& name() const { return m_name; }
    bool operator==(const Encoding&) const = default;

private:
    explicit Encoding(QByteArray name) : m_name(std::move(name)) {}

    QByteArray m_name;
};

/// How far the letters of a decoded text can be trusted. Its digits and other ASCII always can.
enum class Legibility {
    Sure,
    Assumed, ///< the file named no encoding and is not UTF-8, so its format's usual one was taken
    Garbled, ///< some bytes mean nothing in that encoding
};

/// Text, with U+FFFD for each byte that could not be decoded, and with no NULs.
struct DecodedText {
    QString text;
    Legibility legibility = Legibility::Sure;
};

/// Nothing is guessed: the encoding is the given one, or that of a byte order mark, or else UTF-8.
DecodedText decodeText(const QByteArray& bytes, const std::optional<Encoding>& chosen = {});

} // namespace madang
