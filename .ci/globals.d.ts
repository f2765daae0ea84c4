// What the page's scripts get from outside, for the type checker.

/** From the Go toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  tournamentDuel: object;
}
