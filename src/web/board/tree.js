// The tree of a game's moves. Its nodes are only ever added to, except by Game.

/** @typedef {import("./referee.js").Standing} Standing */

/**
 * @typedef {object} Links
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {number} ply The moves from the start.
 * @property {string} move The one that led here.
 * @property {string} comment
 * @property {import("./referee.js").Judgement} [judged] What a review made of that move.
 * @property {import("./referee.js").FrogValue[]} [map]
 * @property {number} [margin] What analysis expects here, positive when White wins.
 */

/** @typedef {Standing & Links} TreeNode */

/**
 * @param {TreeNode | null} parent
 * @param {string} move
 * @param {Standing} standing
 * @returns {TreeNode} The child that the move leads to, which is added if it is new.
 */
export function grow(parent, move, standing) {
  const known = parent?.children.find((child) => child.move === move);
  if (known) return known;
  const node = { ...standing, parent, children: [], ply: parent ? parent.ply + 1 : 0, move, comment: "" };
  parent?.children.push(node);
  return node;
}

/**
 * Adds an opened game to a tree with the same start, or makes a new tree of it. Returns its nodes.
 * @param {import("./referee.js").OpenedGame["nodes"]} flat
 * @param {TreeNode} [root]
 */
export function graft(flat, root = grow(null, "", flat[0].frame)) {
  /** @type {TreeNode[]} */
  const nodes = [];
  for (const { step, frame, comment } of flat) {
    const node = step ? grow(nodes[step[0]], step[1], frame) : root;
    node.comment ||= comment;
    nodes.push(node);
  }
  return nodes;
}

/**
 * Every node, each after its parent.
 * @param {TreeNode} root
 */
export function nodesOf(root) {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/**
 * A tree as the referee takes it, each node after its parent.
 * @param {TreeNode} root
 * @param {TreeNode} end
 */
export function flattened(root, end) {
  const places = new Map(nodesOf(root).map((node, place) => [node, place]));
  /** @type {import("./referee.js").FlatNode[]} */
  const nodes = Array.from(places.keys(), ({ parent, move, comment }) => ({
    step: parent && [places.get(parent) ?? 0, move],
    comment,
  }));
  return { nodes, end: places.get(end) ?? 0 };
}

/**
 * The nodes from the start to this one.
 * @param {TreeNode} node
 */
export function pathTo(node) {
  const path = [node];
  while (path[0].parent) path.unshift(path[0].parent);
  return path;
}

/** @param {TreeNode} node */
export function movesTo(node) {
  return pathTo(node)
    .slice(1)
    .map(({ move }) => move);
}

/**
 * The node that some moves lead to, if the tree has it.
 * @param {TreeNode} node
 * @param {string[]} moves
 * @returns {TreeNode | undefined}
 */
export function follow(node, [move, ...rest]) {
  if (move === undefined) return node;
  const child = node.children.find((child) => child.move === move);
  return child && follow(child, rest);
}

/**
 * A node, and each first child from there on.
 * @param {TreeNode} node
 */
export function lineFrom(node) {
  const line = [node];
  for (let last = node; last.children.length > 0; last = last.children[0]) line.push(last.children[0]);
  return line;
}

/** @param {Standing} standing */
export function isOver({ result }) {
  return result !== "unfinished";
}
