// Makes the browser's Back close a sheet or leave a screen, where the game has a
// button for that. Anywhere else it leaves the site, as it always does.

/**
 * @param {HTMLElement} root holds the mirror's elements
 * @param {import("./input.js").Input} input
 * @returns {() => void} to be called whenever those change
 */
export function followBack(root, input) {
  if (window.top !== window) return () => {}; // a frame shares its history with the page around it
  const hasWayBack = () => Boolean(root.querySelector('[data-id="close"], [data-id="back"]'));
  addEventListener("popstate", () => {
    if (location.hash || history.state) return; // a link, or Forward
    if (hasWayBack()) input.queue("key", { key: "Escape" });
    else history.back();
  });
  return () => {
    if (hasWayBack() && !history.state) history.pushState("game", "");
  };
}
