#pragma once

#include <QElapsedTimer>
#include <QHostAddress>
#include <QJsonObject>
#include <QPointer>
#include <QTimer>

class QTcpSocket;
class QWebSocket;

namespace madang::phones {

/// One browser's connection, over which JSON objects go both ways. It is closed by anything malformed, by any of the
/// limits, and by silence.
class Line : public QObject {
    Q_OBJECT

public:
    /// It takes the web socket over. The carrier is the connection under that.
    Line(QWebSocket* socket, QTcpSocket* carrier, QObject* parent);
    ~Line() override;

    const QHostAddress& address() const { return m_address; }
    void send(const QJsonObject& message);
    /// The same, unless that is what was shown last.
    void show(const QJsonObject& message);
    /// What has been sent is still delivered, if the network takes it at once.
    void close();

signals:
    void received(const QJsonObject& message);

private:
    void countBytes();
    void take(const QString& text);
    void beat();
    void write(const QByteArray& text);

    QWebSocket* m_socket;
    QPointer<QTcpSocket> m_carrier;
    QHostAddress m_address;
    QByteArray m_shown;
    QElapsedTimer m_clock;
    QList<qint64> m_arrivals; ///< of the last second's messages
    qint64 m_bytesThisBeat = 0;
    int m_silentBeats = 0;
    QTimer m_heart;
    bool m_closed = false;
};

} // namespace madang::phones
