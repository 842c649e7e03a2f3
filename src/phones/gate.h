#pragma once

#include "phones/endpoint.h"
#include <QHash>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QWebSocketServer>

namespace madang::phones {

class Line;

/// The one open port. It answers from a fixed table of embedded files, hands /ws over as a Line, and refuses all else.
/// Qt 6.4's own HTTP server has no limits or time-outs.
class Gate : public QObject {
    Q_OBJECT

public:
    explicit Gate(QObject* parent = nullptr);
    ~Gate() override;

    bool listen(const Endpoint& at);
    QString errorText() const { return m_server.errorString(); }
    Endpoint endpoint() const { return {m_server.serverAddress(), m_server.serverPort()}; }

signals:
    /// The gate owns it, and it deletes itself when it is closed.
    void opened(madang::phones::Line* line);

private:
    struct File {
        QByteArray type;
        QByteArray content;
    };

    void admit(QTcpSocket* socket);
    void readRequest(QTcpSocket* socket);
    void answer(QTcpSocket* socket, const QByteArray& status, const File& file = {"text/plain", {}}) const;
    void openLine();

    QHash<QByteArray, File> m_files;       ///< by path
    QList<QPointer<QTcpSocket>> m_sockets; ///< a web socket cuts all its carrier's signals before deleting it
    QTcpServer m_server;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
};

} // namespace madang::phones
