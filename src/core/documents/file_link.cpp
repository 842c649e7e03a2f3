#include "core/documents/file_link.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace madang {

Result<FileContent, FileError> FileContent::read(const QString& path, qint64 limit, const Cancelled& cancelled) {
    const auto bytes = readFile(path, limit, cancelled);
    if (!bytes)
        return bytes.error();
    const QFileInfo file(path);
    return FileContent{file.absoluteFilePath(), *bytes, file.isFile()};
}

QByteArray FileLink::digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

FileLink FileLink::to(const FileContent& file, const std::optional<Encoding>& encoding) {
    return file.isLasting ? FileLink{file.path, digestOf(file.bytes), encoding} : FileLink();
}

FileLink FileLink::fromJson(const QJsonValue& value) {
    return {value["path"].toString(), value["digest"].toString().toLatin1(),
            Encoding::named(value["encoding"].toString()), value["garbled"].toBool(), value["outdated"].toBool()};
}

QJsonObject FileLink::toJson() const {
    return {{"path", path},
            {"digest", QString::fromLatin1(digest)},
            {"encoding", encoding ? QString::fromUtf8(encoding->name()) : QString()},
            {"garbled", garbled},
            {"outdated", outdated}};
}

} // namespace madang
