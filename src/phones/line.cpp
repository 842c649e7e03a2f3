#include "phones/line.h"

#include "phones/limits.h"
#include <QJsonDocument>
#include <QTcpSocket>
#include <QWebSocket>

namespace madang::phones {

namespace {

/// A phone that sleeps or walks out of range says nothing, so each end listens for the other's beat.
constexpr std::chrono::seconds beatEvery{2};
constexpr int mostSilentBeats = 4;

} // namespace

Line::Line(QWebSocket* socket, QTcpSocket* carrier, QObject* parent)
    : QObject(parent), m_socket(socket), m_carrier(carrier), m_address(socket->peerAddress()) {
    socket->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(largestMessage);
    socket->setMaxAllowedIncomingMessageSize(largestMessage);
    connect(socket, &QWebSocket::textMessageReceived, this, &Line::take);
    connect(socket, &QWebSocket::binaryFrameReceived, this, &Line::close);
    connect(socket, &QWebSocket::pong, this, [this] { m_silentBeats = 0; });
    connect(socket, &QWebSocket::aboutToClose, this, &Line::close, Qt::QueuedConnection);
    connect(carrier, &QTcpSocket::disconnected, this, &Line::close);
    connect(carrier, &QTcpSocket::readyRead, this, &Line::countBytes);
    connect(&m_heart, &QTimer::timeout, this, &Line::beat);
    m_clock.start();
    m_heart.start(beatEvery);
}

Line::~Line() {
    m_socket->disconnect(this);
    if (m_carrier) {
        m_carrier->disconnect(this);
        m_carrier->flush();
        m_carrier->abort();
    }
}

/// Pings and empty frames are no messages, but a flood of them would still keep the window busy.
void Line::countBytes() {
    m_bytesThisBeat += m_carrier->bytesAvailable();
    if (m_bytesThisBeat > 2 * beatEvery.count() * messagesASecond * largestMessage)
        close();
}

void Line::take(const QString& text) {
    const qint64 now = m_clock.elapsed();
    m_arrivals.removeIf([now](qint64 time) { return now - time >= 1000; });
    m_arrivals.append(now);
    const QJsonDocument message = QJsonDocument::fromJson(text.toUtf8());
    if (m_closed || m_arrivals.size() > messagesASecond || !message.isObject())
        close();
    else
        emit received(message.object());
}

void Line::beat() {
    m_bytesThisBeat = 0;
    ++m_silentBeats;
    if (m_silentBeats > mostSilentBeats)
        return close();
    m_socket->ping();
    send({{"type", "beat"}});
}

void Line::send(const QJsonObject& message) {
    write(QJsonDocument(message).toJson(QJsonDocument::Compact));
}

void Line::show(const QJsonObject& message) {
    const QByteArray text = QJsonDocument(message).toJson(QJsonDocument::Compact);
    if (m_shown == text)
        return;
    m_shown = text;
    write(text);
}

void Line::write(const QByteArray& text) {
    if (m_closed)
        return;
    if (m_socket->bytesToWrite() + text.size() > mostBytesWaiting)
        close();
    else
        m_socket->sendTextMessage(QString::fromUtf8(text));
}

void Line::close() {
    if (m_closed)
        return;
    m_closed = true;
    m_heart.stop();
    deleteLater();
}

} // namespace madang::phones
