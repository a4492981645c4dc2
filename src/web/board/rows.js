// Redrawing a list without disturbing it.

/**
 * Children that have not changed stay, and so does the focus or a click that is under way.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function replaceChanged(list, rows) {
  rows.forEach((row, index) => {
    const old = list.children[index];
    if (!old) list.append(row);
    else if (!old.isEqualNode(row)) old.replaceWith(row);
  });
  while (list.childElementCount > rows.length) list.lastElementChild?.remove();
}
