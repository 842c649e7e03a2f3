#pragma once

#include "games/bridge/model/cards/board.h"
#include "games/bridge/model/dealing/briefs/brief.h"

#include <string>

namespace madang::bridge {

enum class BoardFormat { Text, Pbn, Lin };

constexpr EnumNames<BoardFormat, 3> boardFormatNames{"text", "pbn", "lin"};

/// What a board was dealt to.
using BriefOf = std::function<Brief(const Board&)>;

/// Writes boards one after another as bytes. It avoids QString and QTextStream, which would be ten times slower.
class BoardWriter {
public:
    /// `boards` are those to come, if they are known. PBN must say at its top whether their titles need UTF-8, and
    /// whether they fit its strict export form.
    explicit BoardWriter(BoardFormat format, const QList<Board>& boards = {}, BriefOf briefOf = {});

    /// Leaves out the tag by which Madang knows its own tables again.
    void keepToStandardTags() { m_writesParTag = false; }

    void add(const Board& board);

    /// What has been written since the last clear().
    QByteArrayView bytes() const { return m_bytes; }
    void clear() { m_bytes.clear(); }

private:
    void addPbn(const Board& board);
    void addLin(const Board& board);
    void addOccasion(const Occasion& occasion);
    void addText(const QString& text);

    BoardFormat m_format;
    BriefOf m_briefOf;
    bool m_utf8 = false;
    bool m_writesParTag = true;
    bool m_isFirst = true;
    std::array<QString, 3> m_earlier;          ///< the event, site and date as last written
    std::array<std::string, 3> m_earlierLines; ///< kept, since they seldom change from board to board
    std::string m_bytes;
};

QByteArray writeBoards(BoardFormat format, const QList<Board>& boards, const BriefOf& briefOf = {});

} // namespace madang::bridge
