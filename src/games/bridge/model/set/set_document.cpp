#include "games/bridge/model/set/set_document.h"

#include "core/system/system.h"
#include "games/bridge/model/formats/save_losses.h"
#include "games/bridge/model/set/board_edits.h"

#include <QFileInfo>

namespace madang::bridge {
namespace {

constexpr qsizetype mostUndoSteps = 50;
constexpr qsizetype fewestUndoSteps = 2;
constexpr qsizetype boardsInHistory = 200'000;

/// The save holds the whole set. Written once for each such share of it, its cost per board does not grow with the set.
constexpr int writesWhileAnalysing = 10;

} // namespace

SetDocument::SetDocument(QObject* parent) : Document(parent), m_sets(BoardSet()) {}

void SetDocument::announce(void (SetDocument::*signal)()) {
    emit boardsReplaced();
    (this->*signal)();
    emit changed();
}

void SetDocument::announceStep(Step step) {
    announce(step == Step::Move ? &SetDocument::rewound : &SetDocument::switched);
}

void SetDocument::load(const BoardFile& file, Into into, const FileLink& from) {
    const Origin::Kind kind = from.digest.isEmpty() ? Origin::Kind::Pasted : Origin::Kind::File;
    QList<Origin> origins;
    for (const Brief& brief : file.briefs)
        origins.append({kind, QFileInfo(from.path).fileName(), brief});
    take(file.boards, origins, into, from);
    if (!file.skipped.isEmpty() || !file.omissions.isEmpty())
        emit boardsSkipped(file.skipped, file.omissions);
}

void SetDocument::take(const QList<Board>& more, const QList<Origin>& origins, Into into, const FileLink& from) {
    emit boardsArriving();
    if (into == Into::ThisSet && boards().size() + more.size() > mostBoardsInFile)
        return emit overfilled();
    if (into == Into::ThisSet && board())
        return edit([&](BoardSet& edited) { append(edited, more, origins); });

    // Another version of the file keeps the place in it. The set that it replaces has no file from now on.
    const bool sameFile = !from.path.isEmpty() && os::isSamePath(from.path, link().path);
    const int index = sameFile ? std::min(currentIndex(), static_cast<int>(more.size()) - 1) : 0;
    for (BoardSet& other : m_sets.states()) {
        if (sameFile && os::isSamePath(other.link.path, from.path))
            other.link = {};
    }
    push({.boards = more, .origins = origins, .index = index, .link = into == Into::NewSet ? from : FileLink()});
    announce(&SetDocument::switched);
}

void SetDocument::push(BoardSet next) {
    next.revision = ++m_lastRevision;
    next.document = next.isEdit ? set().document : next.revision;
    const qsizetype steps = std::clamp(boardsInHistory / (next.boards.size() + 1), fewestUndoSteps, mostUndoSteps);
    m_sets.push(std::move(next), boards().isEmpty() && !m_sets.hasEarlier() ? 1 : steps + 1);
}

void SetDocument::edit(const std::function<void(BoardSet&)>& change) {
    BoardSet next = set();
    change(next);
    if (next.boards == boards())
        return;
    next.isEdit = next.edited = true;
    push(std::move(next));
    announce(&SetDocument::edited);
}

void SetDocument::editBoards(int first, int last, const std::function<void(Board&, int)>& change) {
    bool dropped = false;
    edit([&](BoardSet& edited) {
        for (int index = first; index <= last; ++index) {
            change(edited.boards[index], index);
            dropped = dropped || losesPlay(boards()[index].record, edited.boards[index].record);
        }
    });
    if (dropped)
        emit recordDropped();
}

void SetDocument::editBoard(const std::function<void(Board&)>& change) {
    editBoards(currentIndex(), currentIndex(), [&](Board& edited, int) { change(edited); });
}

void SetDocument::rewriteBoard(const std::function<void(Board&)>& change) {
    const qsizetype cardsBefore = board()->record.play.size();
    edit([&](BoardSet& edited) { change(edited.boards[edited.index]); });
    if (cardsBefore > 1 && board()->record.play.size() < cardsBefore)
        emit recordDropped();
}

void SetDocument::replaceBoard(int index, const Board& again) {
    const bool drops = boards()[index].record.tellsOfPlay() && !again.record.tellsOfPlay();
    edit([&](BoardSet& edited) {
        edited.boards[index] = again;
        edited.boards[index].origin = edited.placeOf({Origin::Kind::Dealt, {}, edited.origins[again.origin].brief});
        edited.index = index;
    });
    if (drops)
        emit recordDropped();
}

void SetDocument::removeBoard() {
    edit([](BoardSet& edited) {
        edited.boards.removeAt(edited.index);
        edited.index = std::max(0, std::min(edited.index, static_cast<int>(edited.boards.size()) - 1));
    });
}

void SetDocument::moveBoard(int from, int to) {
    if (std::min(from, to) < 0 || std::max(from, to) >= boards().size())
        return;
    edit([=](BoardSet& edited) {
        edited.boards.move(from, to);
        edited.index = to;
    });
}

void SetDocument::select(int index) {
    if (index < 0 || index >= boards().size() || index == currentIndex())
        return;
    m_sets.current().index = index;
    emit pageTurned();
    emit changed();
}

void SetDocument::setAnalysis(int index, const Analysis& analysis) {
    m_sets.current().boards[index].analysis = analysis;
    ++m_analysesUnwritten;
    if (m_analysesUnwritten * writesWhileAnalysing >= boardCount()) {
        m_analysesUnwritten = 0;
        emit changed();
    } else {
        emit enriched();
    }
}

bool SetDocument::hasUndoneWork() const {
    const auto isOfThisSet = [this](const BoardSet& later) { return later.document == set().document; };
    const QList<BoardSet> later = m_sets.states().mid(m_sets.index() + 1);
    const auto end = std::ranges::find_if_not(later, isOfThisSet);
    return end != later.begin() && std::prev(end)->edited;
}

Model::Step SetDocument::undoStep() const {
    if (!m_sets.hasEarlier())
        return Step::Nothing;
    return set().isEdit ? Step::Move : Step::NewGame;
}

Model::Step SetDocument::redoStep() const {
    if (!m_sets.hasLater())
        return Step::Nothing;
    return m_sets.states()[m_sets.index() + 1].isEdit ? Step::Move : Step::NewGame;
}

void SetDocument::undo() {
    const Step step = undoStep();
    m_sets.goEarlier();
    announceStep(step);
}

void SetDocument::redo() {
    const Step step = redoStep();
    m_sets.goLater();
    announceStep(step);
}

void SetDocument::setLink(const FileLink& now) {
    for (BoardSet& other : m_sets.states()) {
        if (other.document == set().document)
            other.link = now;
    }
    emit linkChanged();
    emit changed();
}

Document::Reader SetDocument::reader() {
    return [this](const QByteArray& bytes, const std::optional<Encoding>& encoding) -> Result<Reading, Phrase> {
        const DecodedText decoded = decodeBoardFile(bytes, encoding);
        const BoardsRead read =
            bytes.size() > largestBoardFile
                ? BoardFileError{BoardFileError::Kind::File, {FileError::Kind::TooLarge, largestBoardFile}}
                : readBoards(decoded.text);
        if (!read)
            return Phrase([error = read.error()] { return describe(error); });
        const auto open = [this, file = *read](const FileLink& from) { load(file, Into::NewSet, from); };
        const auto add = [this, file = *read](const FileLink& from) { load(file, Into::ThisSet, from); };
        return Reading{decoded.legibility, open, open, add};
    };
}

Document::Draft SetDocument::draft(const QString& suffix) {
    const BoardFormat format = *boardFormatNames.find(suffix);
    return {[format, whole = set()] {
                return writeBoards(format, whole.boards,
                                   [&](const Board& board) { return whole.originOf(board).brief; });
            },
            [format, whole = set()](const QByteArray& old) {
                return lossOf(format, whole.boards, whole.hasConditions(), old);
            },
            [this, document = set().document, revision = set().revision](const FileLink& to) {
                for (BoardSet& other : m_sets.states()) {
                    if (other.document == document) {
                        other.link = to;
                        other.edited = other.revision != revision;
                    } else if (os::isSamePath(other.link.path, to.path)) {
                        other.link = {};
                    }
                }
                m_isAwaited = m_isAwaited && set().document != document;
                setLink(FileLink(link()));
            }};
}

Storable::Snapshot SetDocument::snapshot() const {
    return [sets = m_sets] { return bridge::toJson(sets); };
}

Storable::Restoration SetDocument::prepareRestore(const QJsonObject& save) {
    return [this, sets = setsFrom(save)] {
        m_sets = sets;
        int document = 0;
        for (BoardSet& each : m_sets.states()) {
            each.revision = ++m_lastRevision;
            document = each.isEdit ? document : each.revision;
            each.document = document;
        }
        announce(&SetDocument::switched);
    };
}

} // namespace madang::bridge
