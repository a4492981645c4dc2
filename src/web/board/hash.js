/**
 * A short name that follows from a text, by FNV-1a. Kept items are found by it, so it cannot change.
 * @param {string} text
 */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0") + text.length.toString(16);
}
