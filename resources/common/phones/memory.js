// What the phone keeps. The tab's history has it too, so that a reload finds the seat where storage is blocked.

/**
 * @param {string} key
 * @returns {string}
 */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? history.state?.[key] ?? "";
  } catch {
    return history.state?.[key] ?? "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  if (history.state?.[key] === value) return;
  history.replaceState({ ...history.state, [key]: value }, "");
  try {
    localStorage.setItem(key, value);
  } catch {
    // Blocked, missing or full.
  }
}
