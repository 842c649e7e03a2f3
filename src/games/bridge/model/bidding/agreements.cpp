#include "games/bridge/model/bidding/agreements.h"

#include "core/storage/files.h"

#include <QDir>
#include <QRegularExpression>

namespace madang::bridge {

namespace {

constexpr EnumNames<Term::Kind, 44> termNames{
    "points",      "length", "longer",  "no-shorter", "worth",     "support",     "total",    "rule",     "best",
    "balanced",    "even",   "opening", "fit",        "major-fit", "unbid",       "theirs",   "a-major",  "a-minor",
    "both-majors", "good",   "fair",    "stopper",    "stops",     "aces",        "kings",    "our-aces", "our-kings",
    "trumps",      "major",  "over",    "their",      "partners",  "new",         "contract", "vul",      "passed",
    "seat",        "level",  "last",    "silent",     "contested", "game-forced", "partner",  "mine"};

bool isLetter(QStringView word) {
    return word.size() == 1 && QStringView(u"SHDCNMWmnwxyz").contains(word);
}

std::optional<Term> termIn(QString text) {
    static const QRegularExpression comparison("^(not )?(.)(>=|>)(.)$");
    if (const QRegularExpressionMatch match = comparison.match(text); match.hasMatch())
        text = match.captured(1) + (match.captured(3) == ">" ? "longer " : "no-shorter ") + match.captured(2) + ' ' +
               match.captured(4);
    QStringList words = text.split(' ');
    Term term;
    term.isDenied = words.removeOne("not");
    const std::optional<Term::Kind> named = termNames.find(words.value(0));
    term.kind = named.value_or(isLetter(words.value(0)) ? Term::Kind::Length : Term::Kind::Points);
    for (const QString& word : words.mid(named ? 1 : 0)) {
        const std::optional<Range> range = Range::fromText(word, pointsInPack);
        const std::optional<Purpose> purpose = purposeNames.find(word);
        if (isLetter(word))
            (term.suit == 0 ? term.suit : term.other) = word.front().toLatin1();
        else if (range)
            term.range = *range;
        else if (purpose)
            term.purpose = *purpose;
        else
            return std::nullopt;
    }
    return term;
}

std::optional<QList<Term>> termsIn(const QString& text) {
    QList<Term> terms;
    for (const QString& part : text.split(',')) {
        const QString words = part.simplified();
        if (words.isEmpty() || words == "any")
            continue;
        const std::optional<Term> term = termIn(words);
        if (!term)
            return std::nullopt;
        terms << *term;
    }
    return terms;
}

std::optional<CallPattern> callIn(const QString& word) {
    static const QRegularExpression form(R"(^(\(?)(?:(\*|P|XX|X)|(\+*)([1-7]?)(.))\)?(\??)$)");
    const QRegularExpressionMatch match = form.match(word);
    CallPattern pattern{.isTheirs = !match.captured(1).isEmpty(), .isOptional = !match.captured(6).isEmpty()};
    if (!match.captured(2).isEmpty()) {
        pattern.kind = match.captured(2) == "*" ? std::nullopt : std::optional(Call::named(match.captured(2))->kind);
        return pattern;
    }
    if (!isLetter(match.captured(5)))
        return std::nullopt;
    pattern.kind = Call::Kind::Bid;
    pattern.jumps = std::max(0, static_cast<int>(match.captured(3).size()) - 1);
    pattern.level = match.captured(4).toInt();
    pattern.strain = match.captured(5).front().toLatin1();
    return pattern;
}

std::optional<Topic> topicIn(const QString& line) {
    QStringList words = line.mid(1).section(']', 0, 0).split(' ', Qt::SkipEmptyParts);
    const std::optional<QList<Term>> terms = termsIn(line.section(']', 1));
    Topic topic{words.removeOne("...")};
    for (const QString& word : std::as_const(words)) {
        const std::optional<CallPattern> call = callIn(word);
        if (!call)
            return std::nullopt;
        topic.auction << *call;
    }
    topic.terms = terms.value_or(QList<Term>());
    return terms ? std::optional(topic) : std::nullopt;
}

std::optional<Agreement> rowIn(const QString& line) {
    const QStringList cells = line.split('|');
    const std::optional<CallPattern> call = callIn(cells.value(0).trimmed());
    const std::optional<QList<Term>> terms = termsIn(cells.value(1));
    const std::optional<Force> force = forceNames.find(cells.value(2).trimmed());
    const std::optional<Purpose> purpose = purposeNames.find(cells.value(3).trimmed());
    return call && terms && force && purpose ? std::optional(Agreement{*call, *terms, *force, *purpose}) : std::nullopt;
}

} // namespace

Result<QList<Topic>, QString> readAgreements(const QString& text) {
    QList<Topic> topics;
    for (const QString& written : text.split('\n')) {
        const QString line = written.section('#', 0, 0).trimmed();
        if (line.isEmpty())
            continue;
        const std::optional<Topic> topic = line.startsWith('[') ? topicIn(line) : std::nullopt;
        const std::optional<Agreement> row = topics.isEmpty() ? std::nullopt : rowIn(line);
        if (topic)
            topics << *topic;
        else if (row)
            topics.last().rows << *row;
        else
            return line;
    }
    return topics;
}

const QList<Topic>& allAgreements() {
    static const QList<Topic> all = [] {
        QList<Topic> topics;
        for (const QFileInfo& file : QDir(":/bridge/agreements").entryInfoList(QDir::Files, QDir::Name)) {
            const Result<QList<Topic>, QString> read =
                readAgreements(QString::fromUtf8(*readFile(file.filePath(), mebibyte)));
            if (!read)
                qFatal("%s has a line that cannot be read: %s", qPrintable(file.fileName()), qPrintable(read.error()));
            topics += *read;
        }
        return topics;
    }();
    return all;
}

} // namespace madang::bridge
