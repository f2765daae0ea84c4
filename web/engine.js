// Makes up for what Ebitengine takes for granted about a page.

const canvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector("body > canvas"));

/**
 * Gives the canvas a pixel for each of the device's.
 * @returns {number} how many of those make a CSS pixel
 */
export function fitCanvas() {
  const { clientWidth, clientHeight } = document.body;
  for (const [side, length] of Object.entries({ width: clientWidth, height: clientHeight })) {
    const pixels = String(Math.floor(length * devicePixelRatio + 1e-6)); // as the game's LayoutF rounds
    // Setting a side clears the canvas, even to the length that it has.
    if (canvas().getAttribute(side) !== pixels) canvas().setAttribute(side, pixels);
  }
  return devicePixelRatio;
}

/** Keeps the engine from taking the keys, and from blurring the picture. */
export function tameCanvas() {
  // Its canvas cancels every key, so it must never get the focus.
  canvas().inert = true;
  // At each resize it sets these by the pixel ratio that it read at the start.
  for (const side of ["width", "height"]) {
    Object.defineProperty(canvas(), side, { set: fitCanvas, get: () => Number(canvas().getAttribute(side)) });
  }
}

/** The engine asks for the gamepads in every frame, and stops if a permissions policy makes that throw. */
export function guardGamepads() {
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}
