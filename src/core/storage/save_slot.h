#pragma once

#include <QDateTime>
#include <QStringList>

#include <memory>

class QLockFile;

namespace madang {

/// The folder that this running copy of Madang saves its pages to.
/// The first copy gets the main folder. Any other gets one of its own, so that no copy overwrites another's games.
class SaveSlot {
public:
    /// One page's save in a leftover folder.
    struct Save {
        QString pageId;
        QDateTime modified;
        QString path;
    };

    explicit SaveSlot(const QString& dataFolder);
    ~SaveSlot();

    bool isMain() const { return m_folder == m_mainFolder; }
    QString pathOf(const QString& pageId) const;

    /// The folders of other copies that have ended and left saves behind, the latest first.
    QStringList leftovers() const;

    /// Swaps the saves in a leftover folder with this slot's saves of the same pages, so neither is lost.
    [[nodiscard]] bool exchangeWith(const QString& leftoverFolder) const;

    static QList<Save> savesIn(const QString& leftoverFolder);
    static void discard(const QString& leftoverFolder);

private:
    QStringList endedCopies() const;
    void finishExchanges() const;

    QString m_mainFolder;
    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace madang
