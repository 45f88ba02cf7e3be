import { Budget } from "./budget.js";
import type { Place } from "./diagnostics.js";
import { LIMITS } from "./kernel.js";
import { Loads } from "./loads.js";
import { textOfFile } from "./readers/bytes.js";
import { type Folder, folderOf } from "./readers/folder.js";
import { isUrl, resolvePath } from "./readers/paths.js";
import { parseDocument } from "./syntax/document.js";
import { type ElementNode, literalAttribute, type PomlDocument } from "./syntax/nodes.js";
import type { RenderOptions } from "./types.js";

const READ_STEPS = 500;
const FETCH_STEPS = 200_000;

/** What one render owns from start to end. Renders share nothing. */
export class Session {
  readonly options: RenderOptions;
  readonly budget: Budget = new Budget();
  readonly loads: Loads = new Loads();
  readonly folder: Folder;
  /** Where the runtime, the schema, each tool and each media part was written. */
  readonly places: WeakMap<object, Place> = new WeakMap();

  constructor(options: RenderOptions) {
    this.options = options;
    this.folder = folderOf(options.files);
  }

  /** Parses a document, and starts reading the files that it names outright. */
  parse(text: string, file: string, ownTags?: readonly string[]): PomlDocument {
    const document = parseDocument(text, file, this.budget, { ownTags, ignoreWarnings: this.options.ignoreWarnings });
    for (const node of document.fileUsers) {
      const src = literalAttribute(node, "src");
      if (src === undefined) continue;
      const path = resolvePath(file, src);
      const [key, load] = node.component.name === "let" ? this.#bytesLoad(path) : this.#documentLoad(path, node);
      void this.loads.start(key, load);
    }
    return document;
  }

  /** A file's or a URL's content, read once. */
  bytes(path: string): Promise<Uint8Array> {
    return this.loads.get(...this.#bytesLoad(path));
  }

  bytesNow(path: string): Uint8Array {
    return this.loads.now(...this.#bytesLoad(path));
  }

  documentNow(path: string, include: ElementNode): PomlDocument {
    return this.loads.now(...this.#documentLoad(path, include));
  }

  /** Undefined when it has not been read, or could not be. */
  loadedDocument(path: string, include: ElementNode): PomlDocument | undefined {
    return this.loads.peek(this.#documentLoad(path, include)[0]) as PomlDocument | undefined;
  }

  #bytesLoad(path: string): [string, () => Promise<Uint8Array>] {
    return [`bytes ${path}`, () => this.#read(path, LIMITS.fileBytes)];
  }

  #documentLoad(path: string, { ownTags = [] }: ElementNode): [string, () => Promise<PomlDocument>] {
    const load = async (): Promise<PomlDocument> =>
      this.parse(textOfFile(await this.#read(path, LIMITS.pomlSourceBytes), path), path, ownTags);
    return [`document ${ownTags.toSorted()} ${path}`, load];
  }

  async #read(path: string, maxBytes: number): Promise<Uint8Array> {
    this.budget.spend(isUrl(path) ? FETCH_STEPS : READ_STEPS);
    const bytes = isUrl(path)
      ? await (await import("./readers/fetch.js")).fetchBytes(path, this.options.allowHosts ?? [])
      : await this.folder.readBytes(path, maxBytes);
    this.budget.spend(bytes.length / 32);
    return bytes;
  }
}
