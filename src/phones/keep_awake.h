#pragma once

#include <QString>

namespace madang::phones {

/// While it lives, the screen does not blank and the computer does not sleep. Guests play without touching it, so it
/// would otherwise seem idle. Where the desktop has no such service, nothing happens.
class KeepAwake {
public:
    explicit KeepAwake(const QString& reason);
    ~KeepAwake();
    Q_DISABLE_COPY_MOVE(KeepAwake)

private:
    QString m_connection;
};

} // namespace madang::phones
