#pragma once

#include "core/guests/room.h"
#include "core/result.h"
#include "core/table/cast.h"
#include "widgets/page/messages/notice_bar.h"
#include <memory>

class QWidget;

namespace madang {

/// The window's way to invite phones, which a build may be without.
class Inviting : public QObject {
    Q_OBJECT

public:
    struct Needs {
        Room& room;
        QString path;                           ///< of the file that keeps the invitation
        std::function<QStringList()> addresses; ///< that may be offered
        QWidget* window;
        const Cast& cast;
    };

    static bool isBuiltIn();
    /// Null unless it is built in. Nothing listens yet.
    static std::unique_ptr<Inviting> create(const Needs& needs);
    static QStringList localAddresses();
    /// Whether it is ADDRESS or ADDRESS:PORT.
    static bool isAddress(const QString& text);

    /// Invites, if that has not been done and there is no choice of network to make.
    virtual void showDialog() = 0;
    /// The link for phones, or why there is none.
    virtual Result<QString, Phrase> inviteAt(const QString& address) = 0;

signals:
    /// The host wants to play with those who have joined.
    void started();
    /// Something has happened that the host must know.
    void noticed(const madang::Notice& notice);
    /// What the host is asked just now, if anything.
    void asking(const std::optional<madang::Notice>& question);
};

} // namespace madang
