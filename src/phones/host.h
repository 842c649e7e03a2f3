#pragma once

#include "core/storage/files.h"
#include "phones/gate.h"
#include "phones/reception.h"
#include <QThreadPool>

namespace madang::phones {

/// Opens a room to phones at one address, and keeps its invitation on disk.
class Host : public QObject {
    Q_OBJECT

public:
    /// The invitation is kept in that file until stop(). With no path it is not kept.
    Host(Room& room, QString path, QObject* parent = nullptr);
    ~Host() override;

    /// Where the invitation that was never stopped was made, if there is one.
    std::optional<Endpoint> lastEndpoint() const;
    /// Goes on with that invitation, if there is one. It returns the system's reason if it cannot listen.
    [[nodiscard]] std::optional<QString> invite(const Endpoint& wanted);
    /// Closes the port, and forgets the guests.
    void stop();

    bool isInviting() const { return m_gate != nullptr; }
    const Invitation& invitation() const { return m_invitation; }
    QString link() const;
    Reception& reception() { return m_reception; }
    /// Nobody new gets into a locked room, but guests still come back.
    void setLocked(bool locked);
    void setHostPart(bool plays, const QString& name);

signals:
    /// It has begun to invite, at another address than before if it was inviting already.
    void invited();
    void notKept(const madang::FileError& error);

private:
    void putUpSignpost();
    void keep();

    Room& m_room;
    QString m_path;
    Invitation m_invitation;
    Reception m_reception{m_room, m_invitation};
    std::unique_ptr<Gate> m_gate;
    QThreadPool m_disk; ///< one thread, so that writes land in order
};

} // namespace madang::phones
