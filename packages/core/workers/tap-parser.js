// `#tap-parser` on Workers, which run no checks. The real one imports Node's modules, so it cannot be bundled there.
export class Parser {
  constructor() {
    throw new Error("Test reports can be read only on Node.");
  }
}
