#include "games/bridge/model/formats/board_readers.h"
#include "games/bridge/model/formats/pbn_analysis.h"
#include "games/bridge/model/formats/pbn_brief.h"
#include "games/bridge/model/formats/pbn_scanner.h"
#include "games/bridge/model/formats/record_readers.h"

namespace madang::bridge {
namespace {

/// Far more than a number, a vulnerability or a deal needs. The rest of a longer one is not looked at for every board.
constexpr qsizetype longestShortValue = 1000;

/// The tags that are kept.
enum Field : std::uint8_t {
    EventTag,
    SiteTag,
    DateTag,
    Number,
    DealerTag,
    Vulnerable,
    DealTag,
    NorthName,
    EastName,
    SouthName,
    WestName,
    Declarer,
    ContractTag,
    ResultTag,
    AuctionTag,
    PlayTag,
    FieldCount
};

constexpr std::array<QStringView, FieldCount> fieldNames{
    u"Event", u"Site",  u"Date", u"Board",    u"Dealer",   u"Vulnerable", u"Deal",    u"North",
    u"East",  u"South", u"West", u"Declarer", u"Contract", u"Result",     u"Auction", u"Play"};

std::optional<Field> fieldOf(QStringView name) {
    const auto found = std::ranges::find_if(
        fieldNames, [name](QStringView each) { return each.compare(name, Qt::CaseInsensitive) == 0; });
    return found == fieldNames.end() ? std::nullopt : std::optional(static_cast<Field>(found - fieldNames.begin()));
}

std::optional<Vulnerability> pbnVulnerability(const QString& value) {
    const QString word = value.toLower();
    if (word == "none" || word == "love" || word == "-" || word == "neither")
        return Vulnerability::None;
    if (word == "all" || word == "both")
        return Vulnerability::Both;
    if (word.startsWith('n') || word.startsWith('e')) // NS, N-S, E/W
        return word.startsWith('n') ? Vulnerability::NorthSouth : Vulnerability::EastWest;
    return std::nullopt;
}

bool saysSomething(const PbnScanner::Tag& tag) {
    return !tag.value.isEmpty() && tag.value != u"?";
}

/// Some programs and mailers put an empty line after every line. Empty lines then part nothing.
bool isDoubleSpaced(QStringView text) {
    PbnScanner scanner(text);
    scanner.next();
    for (auto tag = scanner.next(); tag; tag = scanner.next()) {
        if (!tag->afterEmptyLine)
            return false;
    }
    return true;
}

/// Gathers the tags of one PBN text into boards.
class PbnReader {
public:
    explicit PbnReader(QStringView text) : m_text(text), m_lines(text) {}

    BoardFile read() {
        const bool emptyLinesPart = !isDoubleSpaced(m_text);
        PbnScanner scanner(m_text);
        for (auto tag = scanner.next(); tag && !isOverLimit(m_file); tag = scanner.next()) {
            takeAsides(scanner.asides());
            if (tag->afterEmptyLine && emptyLinesPart)
                endSection();
            m_told.comments += scanner.asides().laterComments;
            if (const std::optional<Field> field = fieldOf(tag->name))
                take(*field, *tag);
            else if (tag->name == u"Note")
                takeNote(PbnScanner::unescaped(tag->value));
            else
                takeOther(*tag);
        }
        takeAsides(scanner.asides());
        m_told.comments += scanner.asides().laterComments;
        endSection();
        m_otherTags.reportTo(m_file);
        if (const std::optional<qsizetype> stray =
                scanner.firstStrayText() ? scanner.firstStrayText() : m_firstLooseTag)
            m_file.omissions.append({Omission::Kind::StrayText, {}, m_lines.lineAt(*stray)});
        if (m_sawOtherTables)
            m_file.omissions.append({Omission::Kind::OtherTables});
        return m_file;
    }

private:
    using Tags = std::array<std::optional<PbnScanner::Tag>, FieldCount>;

    /// What is told of the board being read, beside its tags.
    struct Told {
        QString auction;
        QString play;
        QString comments;
        QMap<int, QString> notes; ///< on the auction
        std::optional<QString> looseNote;
        PbnAnalysis analysis;
        BriefTags brief;
    };

    void takeAsides(const PbnScanner::Asides& asides) {
        m_told.comments += asides.comments;
        if (m_openSection)
            *m_openSection = asides.section;
        m_openSection = nullptr;
        if (asides.unclosedBrace)
            addOmission(m_file, {Omission::Kind::UnclosedBrace, {}, m_lines.lineAt(*asides.unclosedBrace)});
    }

    void takeOther(const PbnScanner::Tag& tag) {
        if (tag.name == parTagName)
            m_told.analysis.par = tag.value;
        else if (tag.name == scoreTagName)
            m_told.analysis.score = tag.value;
        else if (tag.name == tableTagName)
            m_openSection = &m_told.analysis.rows;
        else if (isBriefTag(tag.name))
            m_told.brief[tag.name.toString()] = tag.value.toString();
        else if (saysSomething(tag))
            m_otherTags.add(tag.name);
    }

    void takeNote(const QString& note) {
        const int number = note.section(':', 0, 0).toInt();
        if (m_told.notes.contains(number) || m_told.notes.size() > mostCalls)
            m_told.looseNote = note;
        else
            m_told.notes[number] = note.mid(note.indexOf(':') + 1).trimmed();
    }

    /// After the deal, a repeated tag is either a slip or the start of the next board. It and those after it are in
    /// doubt until a second Board or Deal tag settles that.
    void take(Field field, const PbnScanner::Tag& tag) {
        if ((field == AuctionTag || field == PlayTag) && !m_tags[field])
            m_openSection = field == AuctionTag ? &m_told.auction : &m_told.play;
        if (field >= Declarer) // these never start a board
            return keepFirst(m_tags[field], tag);
        const bool hasDeal = m_tags[DealTag].has_value();
        if (hasDeal && m_tags[field] && (field == Number || field == DealTag)) {
            endBoard();
            m_tags = m_inDoubt;
            m_inDoubt = {};
        } else if (hasDeal && ((m_tags[field] && field < NorthName) ||
                               std::ranges::any_of(m_inDoubt, &Tags::value_type::has_value))) {
            return keepFirst(m_inDoubt[field], tag);
        }
        keepFirst(m_tags[field], tag);
    }

    void keepFirst(std::optional<PbnScanner::Tag>& slot, const PbnScanner::Tag& tag) {
        if (!slot)
            slot = tag;
        else if (slot->value != tag.value || fieldOf(tag.name) >= AuctionTag)
            addOmission(m_file, {Omission::Kind::RepeatedTag, quoteOf(tag.name), m_lines.lineAt(tag.place)});
    }

    void endSection() {
        for (int field = 0; field < FieldCount; ++field) {
            if (m_inDoubt[field])
                keepFirst(m_tags[field], *m_inDoubt[field]);
        }
        endBoard();
        m_tags = m_inDoubt = {};
    }

    /// A value that is repeated is shared, not copied, so that memory follows the size of the file.
    QString resolve(Field field) {
        if (!m_tags[field])
            return m_isCarried[field] ? m_earlier[field] : QString();
        if (m_tags[field]->value == u"#")
            return m_earlier[field];
        const bool carries = m_tags[field]->value.startsWith(u"##");
        m_isCarried[field] = m_isCarried[field] || carries;
        QString value = PbnScanner::unescaped(m_tags[field]->value.mid(carries ? 2 : 0)).trimmed();
        if (value == "?" || value == "????.??.??")
            value.clear();
        if (value != m_earlier[field])
            m_earlier[field] = value;
        return m_earlier[field];
    }

    void endBoard() {
        std::array<QString, FieldCount> values;
        for (int field = 0; field < FieldCount; ++field)
            values[field] = resolve(static_cast<Field>(field));
        if (values[DealTag].isEmpty() && (!m_tags[Number] || values[Number].isEmpty()))
            return noteLooseTags();
        const Told told = std::exchange(m_told, {});
        const auto start = [&](Field field) { return values[field].left(longestShortValue); };
        Board board = Board::numbered(numberIn(start(Number)).value_or(boardsSeen(m_file) + 1), {});
        const std::optional<Seat> dealer =
            values[DealerTag].isEmpty() ? std::nullopt : seatOfLetter(values[DealerTag].front());
        const std::optional<Vulnerability> vulnerability = pbnVulnerability(start(Vulnerable));
        board.dealer = dealer.value_or(firstCallerOf(values[AuctionTag], told.auction).value_or(board.dealer));
        board.vulnerability = vulnerability.value_or(board.vulnerability);
        board.occasion = {values[EventTag], values[SiteTag], values[DateTag]};
        const QString deal = start(DealTag).simplified();
        const qsizetype colon = deal.indexOf(':');
        const int line = m_lines.lineAt(placeOfBoard());
        const bool added = addBoard(m_file, board, handsIn(QStringView(deal).mid(colon + 1).trimmed(), ' '),
                                    colon > 0 ? seatOfLetter(deal.front()) : std::nullopt, line);
        if (!added)
            return;
        RecordReader record(m_file, line);
        for (const auto& [field, known] :
             {std::pair(Number, numberIn(start(Number)).has_value()), std::pair(DealerTag, dealer.has_value()),
              std::pair(Vulnerable, vulnerability.has_value())}) {
            if (!known && !values[field].isEmpty())
                record.leaveOut(Omission::Kind::UnknownValue,
                                QString(fieldNames[field].toString() + ' ' + start(field)));
        }
        readRecord(record, values, told);
        readAnalysis(told.analysis);
        readBrief(record, told.brief);
    }

    /// Tags that stand apart from any board count only if they are carried on.
    void noteLooseTags() {
        for (const std::optional<PbnScanner::Tag>& tag : m_tags) {
            if (tag && saysSomething(*tag) && !tag->value.startsWith(u"##"))
                m_firstLooseTag = m_firstLooseTag.value_or(tag->place);
        }
    }

    void readRecord(RecordReader& record, const std::array<QString, FieldCount>& values, const Told& told) {
        for (const Seat seat : allSeats)
            record.takePlayer(seat, values[NorthName + indexOf(seat)]);
        if (!told.auction.isEmpty() || !told.notes.isEmpty())
            record.takePbnAuction(values[AuctionTag], told.auction, told.notes);
        if (told.looseNote)
            record.leaveOut(Omission::Kind::LooseNote, *told.looseNote);
        record.takePbnContract(values[ContractTag], values[Declarer]);
        if (!told.play.isEmpty())
            record.takePbnPlay(values[PlayTag], told.play);
        record.takeResult(values[ResultTag]);
        m_file.boards.last().record.note = told.comments.trimmed();
    }

    void readBrief(RecordReader& record, const BriefTags& tags) {
        const QString text = QStringList(tags.keys() + tags.values()).join(' ');
        if (!m_briefPlaces.contains(text)) {
            const std::optional<Brief> brief = briefIn(tags);
            if (!brief)
                return record.leaveOut(Omission::Kind::UnknownValue, text);
            m_briefPlaces[text] = static_cast<int>(m_file.briefs.size());
            m_file.briefs << *brief;
        }
        m_file.boards.last().origin = m_briefPlaces[text];
    }

    void readAnalysis(const PbnAnalysis& written) {
        Board& board = m_file.boards.last();
        board.analysis = analysisOf(board, written);
        m_sawOtherTables = m_sawOtherTables || (!board.analysis && !written.isEmpty());
    }

    /// That of its deal, or else of its last tag.
    qsizetype placeOfBoard() const {
        if (m_tags[DealTag])
            return m_tags[DealTag]->place;
        qsizetype last = 0;
        for (const std::optional<PbnScanner::Tag>& tag : m_tags)
            last = std::max(last, tag ? tag->place : 0);
        return last;
    }

    QStringView m_text;
    LineCounter m_lines;
    BoardFile m_file;
    Tags m_tags; ///< of the board being read
    Tags m_inDoubt;
    Told m_told;
    QString* m_openSection = nullptr; ///< the part of m_told that the text after the last tag is for
    OtherTags m_otherTags;
    QHash<QString, int> m_briefPlaces{{QString(), 0}};
    std::optional<qsizetype> m_firstLooseTag;
    bool m_sawOtherTables = false;
    std::array<QString, FieldCount> m_earlier;  ///< for "#"
    std::array<bool, FieldCount> m_isCarried{}; ///< since a "##"
};

} // namespace

BoardFile readPbn(QStringView text) {
    return PbnReader(text).read();
}

} // namespace madang::bridge
