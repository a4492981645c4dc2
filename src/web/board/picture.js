// The board as it is on screen, as a PNG.

import { html, svg } from "../shared/dom.js";

const PIXELS = 1200;

/**
 * @param {SVGSVGElement} board
 * @returns {Promise<Blob | null>}
 */
export async function pictureOf(board) {
  const { width, height } = board.viewBox.baseVal;
  const scale = PIXELS / Math.max(width, height);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  // An image sees nothing of the page, so it takes along the shapes, the styles and the classes that they need.
  const picture = svg(
    "svg",
    { ...size, viewBox: board.getAttribute("viewBox") ?? "", class: board.closest(".wraps") ? "wraps" : "" },
    svg("style", {}, document.querySelector("style")?.textContent ?? ""),
    ...Array.from(document.querySelectorAll(".shapes defs"), (shapes) => shapes.cloneNode(true)),
    svg("g", { class: "board" }, ...Array.from(board.children, (layer) => layer.cloneNode(true))),
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  await image.decode();
  const canvas = html("canvas", size);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
