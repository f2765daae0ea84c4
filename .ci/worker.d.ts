/** From the generated build.js: the build's name, and the integrity hash of each file but the page. */
declare const BUILD: { name: string; files: Record<string, string> };
