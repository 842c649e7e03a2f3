#include "phones/gate.h"

#include "core/storage/files.h"
#include "phones/limits.h"
#include "phones/line.h"
#include "phones/page_words.h"
#include <QDirIterator>
#include <QTcpSocket>
#include <QTimer>
#include <QWebSocket>

namespace madang::phones {

namespace {

/// Null if the header is missing, or is there twice.
QByteArray headerIn(const QByteArrayList& lines, const QByteArray& name) {
    QByteArrayList values;
    for (const QByteArray& line : lines) {
        if (line.toLower().startsWith(name + ':'))
            values << line.mid(name.size() + 1).trimmed();
    }
    return values.size() == 1 ? values.first() : QByteArray();
}

} // namespace

Gate::Gate(QObject* parent) : QObject(parent) {
    const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                           {"css", "text/css; charset=utf-8"},
                                           {"js", "text/javascript; charset=utf-8"},
                                           {"svg", "image/svg+xml"}};
    for (const char* folder : {":/common/phones", ":/common/faces"}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList())
            m_files['/' + file.fileName().toUtf8()] = {types[file.suffix()], *readFile(file.filePath(), mebibyte)};
    }
    m_files["/"] = m_files.take("/index.html");
    m_files["/"].content.replace(R"("The host puts the page's words here.")", pageWords());

    m_server.setListenBacklogSize(mostConnections);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            admit(socket);
    });
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &Gate::openLine);
}

Gate::~Gate() {
    qDeleteAll(findChildren<Line*>()); // while the sockets under them are there
}

bool Gate::listen(const Endpoint& at) {
    return m_server.listen(at.address, at.port);
}

void Gate::admit(QTcpSocket* socket) {
    m_sockets.removeAll(nullptr);
    if (m_sockets.size() >= mostConnections ||
        std::ranges::count(m_sockets, socket->peerAddress(), &QTcpSocket::peerAddress) >= mostConnectionsOfOneAddress) {
        delete socket;
        return;
    }
    m_sockets.append(socket);
    // Nothing more is taken from the network until this much has been dealt with.
    socket->setReadBufferSize(largestHeaders + 1);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] { readRequest(socket); });
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);

    // Only becoming a line stops this clock.
    auto* patience = new QTimer(socket);
    connect(patience, &QTimer::timeout, socket, &QTcpSocket::abort);
    patience->start(timeForHeaders);
}

void Gate::readRequest(QTcpSocket* socket) {
    const QByteArray bytes = socket->peek(largestHeaders);
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    if (end < 0 && bytes.size() < largestHeaders)
        return;
    disconnect(socket, &QTcpSocket::readyRead, this, nullptr);
    if (end < 0)
        return answer(socket, "431 Request Header Fields Too Large");

    const QByteArrayList lines = bytes.first(end).split('\n');
    const QByteArrayList request = lines.first().split(' ');
    const QByteArray authority = endpoint().authority().toUtf8();
    if (request.size() != 3 || request[0] != "GET")
        return answer(socket, "400 Bad Request");
    // Under another name it is some other site's page that asks, through the browser of someone on this network.
    if (headerIn(lines, "host") != authority)
        return answer(socket, "403 Forbidden");
    const QByteArray path = request[1].split('?').first();
    if (path != "/ws")
        return m_files.contains(path) ? answer(socket, "200 OK", m_files[path]) : answer(socket, "404 Not Found");
    if (headerIn(lines, "origin") != "http://" + authority)
        return answer(socket, "403 Forbidden");
    m_upgrader.handleConnection(socket);
}

void Gate::answer(QTcpSocket* socket, const QByteArray& status, const File& file) const {
    const QByteArrayList lines{
        "HTTP/1.1 " + status,
        "Content-Type: " + file.type,
        "Content-Length: " + QByteArray::number(file.content.size()),
        "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src ws://" +
            endpoint().authority().toUtf8(),
        "X-Content-Type-Options: nosniff",
        "Referrer-Policy: no-referrer",
        "Cache-Control: no-cache",
        "Connection: close",
        "",
        file.content};
    socket->write(lines.join("\r\n"));
    socket->disconnectFromHost();
}

void Gate::openLine() {
    QWebSocket* webSocket = m_upgrader.nextPendingConnection();
    const auto carrier = std::ranges::find_if(m_sockets, [webSocket](const QTcpSocket* socket) {
        return socket && socket->peerPort() == webSocket->peerPort() &&
               socket->peerAddress() == webSocket->peerAddress();
    });
    if (carrier == m_sockets.end())
        return webSocket->deleteLater();
    delete (*carrier)->findChild<QTimer*>(QString(), Qt::FindDirectChildrenOnly);
    emit opened(new Line(webSocket, *carrier, this));
}

} // namespace madang::phones
