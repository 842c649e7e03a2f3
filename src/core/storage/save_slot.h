#pragma once

#include <QString>

#include <memory>
#include <optional>

class QLockFile;

namespace madang {

/// The folder that this running copy of Madang saves its pages to.
/// The first copy gets the main folder. Any other gets one of its own, so that no copy overwrites another's games.
class SaveSlot {
public:
    explicit SaveSlot(const QString& dataFolder);
    ~SaveSlot();

    bool isMain() const { return m_folder == m_mainFolder; }
    QString pathOf(const QString& pageId) const;

    /// The folder of another copy that has ended and left saves behind.
    std::optional<QString> leftover() const;

    /// Swaps the saves in a leftover folder with this slot's saves of the same pages, so neither is lost.
    [[nodiscard]] bool exchangeWith(const QString& leftoverFolder) const;

    static void discard(const QString& leftoverFolder);

private:
    bool claim(const QString& folder);

    QString m_mainFolder;
    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace madang
