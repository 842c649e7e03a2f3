// What the host sends. It holds only types, for the checker, and is never loaded.

/** @typedef {{ text: string, look?: string, tap?: number, confirmation?: string }} Key */
/** @typedef {{ label: string, figure: string, pips: number[], isCovered: boolean }} Tray */
/** @typedef {{ label: string, cards: Key[], isLarge: boolean }} Rack */
/** @typedef {{ face: string, text: string }} Remark */
/** @typedef {Remark & { along: number, isOwn: boolean }} Pawn */
/** @typedef {Remark & { figure: string }} Score */
/** @typedef {{ title: string, note: string, trays: Tray[], stamp: string, button: string }} Prelude */
/** @typedef {{ name: string, face: string }} Profile */
/**
 * @typedef {Profile & {
 *   type: "screen", subtitle: string, title: string, note: string, prelude?: Prelude, track: Pawn[], trays: Tray[],
 *   stamp: string, columns: number, isCard: boolean, cells: Key[], chipsLabel: string, chips: Key[], scores: Score[],
 *   newsLabel: string, news: Remark[], footnote: string, buttons: Key[], help: string[], ground: string,
 *   isLight: boolean, question: string, profile: Profile, taken: string[], racks: Rack[], hasCards: boolean
 * }} Display
 */
/** @typedef {{ type: "code", problem: string }} CodeForm */
/**
 * @typedef {{
 *   type: "name", secret: string, suggested: string, taken: string[], away: (Profile & { id: number })[],
 *   shut?: "locked" | "full", claimed?: string
 * }} NameForm
 */
/** @typedef {{ type: "farewell", why: "stopped" | "removed" | "left" | "elsewhere" }} Farewell */
/** @typedef {CodeForm | NameForm | Display | Farewell} State */
/** @typedef {State | { type: "taken" } | { type: "refused", text: string } | { type: "beat" }} Message */

/** @typedef {{ name: string, tag: string, words: Record<string, string>, faces: Record<string, string> }} Language */
/** @typedef {{ languages: Record<string, Language>, colours: Record<string, string>, longestName: number }} PageWords */

export {};
