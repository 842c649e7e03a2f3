// What the host sends. It holds only types, for the checker, and is never loaded.

/** @typedef {{ id: string, name: string, colour: string }} Face */
/** @typedef {{ text: string, look: string, tap?: number, confirmation?: string }} Key */
/** @typedef {{ faces: number[], cover: string }} Dice */
/** @typedef {{ title: string, language: string, reconnecting: string }} Page */
/** @typedef {Page & { label: string, button: string, problem: string }} Form */
/** @typedef {Form & { type: "code" }} CodeForm */
/**
 * @typedef {Form & {
 *   type: "name", secret: string, longest: number, facesLabel: string, faces: Face[], suggested: string
 * }} NameForm
 */
/**
 * @typedef {Page & {
 *   type: "screen", name: string, face: Face, standing: string, note: string, roll?: Dice, columns: number,
 *   cells: Key[], buttons: Key[], lines: string[], ground: string, question: string
 * }} Screen
 */
/** @typedef {Page & { type: "farewell" }} Farewell */
/** @typedef {CodeForm | NameForm | Screen | Farewell | { type: "refused", text: string } | { type: "beat" }} Message */

export {};
