#include "phones/door.h"

#include "phones/limits.h"

namespace madang::phones {

std::optional<Refusal> Door::knock(const Invitation& invitation, const QHostAddress& from, const QString& code,
                                   const QString& key) {
    if (key == invitation.key)
        return std::nullopt;
    m_wrongCodes.removeIf([](const auto& wrong) { return wrong.second.hasExpired(); });
    // The right code is refused too, or the answer would still tell a guesser that it is right.
    if (std::ranges::count_if(m_wrongCodes, [&](const auto& wrong) { return wrong.first == from; }) >=
        wrongCodesAMinute)
        return Refusal::TooManyTries;
    // Chinese keyboards type full-width letters, and put spaces or apostrophes between them.
    QString letters = code.normalized(QString::NormalizationForm_KC).toUpper();
    letters.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    if (letters == invitation.code)
        return std::nullopt;
    m_wrongCodes.append({from, QDeadlineTimer(std::chrono::minutes(1))});
    return Refusal::WrongCode;
}

QString cleanName(QString name) {
    constexpr QChar joiner(0x200D);
    name = name.simplified().removeIf([=](QChar c) {
        return c.category() == QChar::Other_Control || (c.category() == QChar::Other_Format && c != joiner);
    });
    return name.left(name.size() > longestName && name[longestName].isLowSurrogate() ? longestName - 1 : longestName)
        .trimmed();
}

std::optional<Refusal> checkProfile(const Room& room, std::optional<GuestId> asker, const QString& name,
                                    Character face) {
    QStringList names{name};
    if (room.hostPart() && room.hostPart()->plays && !(asker && room.find(asker)->name == name))
        names << room.hostPart()->name;
    for (const Guest& guest : room.guests()) {
        if (guest.id != asker)
            names << guest.name;
    }
    if (const std::optional<NameProblem> problem = problemWith(names, 0))
        return problem == NameProblem::Empty ? Refusal::NoName : Refusal::NameTaken;
    return room.facesTaken(asker).contains(face) ? std::optional(Refusal::FaceTaken) : std::nullopt;
}

} // namespace madang::phones
