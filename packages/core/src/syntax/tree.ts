/** What is used of the parser's cursor. Its own declarations need types that a user of this library does not have. */
interface TreeCursor {
  readonly nodeTypeId: number;
  readonly nodeType: string;
  readonly nodeIsNamed: boolean;
  readonly currentFieldName: string | null;
  readonly startIndex: number;
  readonly endIndex: number;
  gotoFirstChild(): boolean;
  gotoNextSibling(): boolean;
  gotoParent(): boolean;
}

// Readers recurse, so what is nested more deeply is kept as one leaf.
const MAX_DEPTH = 400;

/** A tree-sitter node as plain data: quick to walk, and with nothing to free. Offsets index the file's string. */
export class SyntaxNode {
  /** The grammar's name for it, or the token itself (`==`, `return`) when it is not named. */
  readonly type: string;
  /** The field that it fills in its parent, such as `condition`. */
  readonly field: string | undefined;
  readonly isNamed: boolean;
  readonly start: number;
  readonly end: number;
  readonly parent: SyntaxNode | undefined;
  /** With tokens and comments. */
  readonly children: SyntaxNode[] = [];
  readonly #source: Source;

  constructor(cursor: TreeCursor, source: Source, parent?: SyntaxNode) {
    const typeId = cursor.nodeTypeId;
    this.type = cursor.nodeType;
    this.field = cursor.currentFieldName ?? undefined;
    source.namedTypes[typeId] ??= cursor.nodeIsNamed;
    this.isNamed = source.namedTypes[typeId];
    this.start = cursor.startIndex;
    this.end = cursor.endIndex;
    this.parent = parent;
    this.#source = source;
  }

  get text(): string {
    return this.#source.text.slice(this.start, this.end);
  }

  /** From 1. */
  get line(): number {
    return lineAt(this.#source.lineStarts, this.start);
  }

  get endLine(): number {
    return lineAt(this.#source.lineStarts, Math.max(this.end - 1, this.start));
  }

  get isComment(): boolean {
    return this.type.endsWith("comment");
  }

  /** Without tokens and comments. */
  get namedChildren(): SyntaxNode[] {
    return this.children.filter((child) => child.isNamed && !child.isComment);
  }

  /** The first child that fills one of these fields, or else the first of one of these types. */
  child(...names: string[]): SyntaxNode | undefined {
    return (
      this.children.find(({ field }) => field && names.includes(field)) ??
      this.children.find(({ type }) => names.includes(type))
    );
  }

  /** This node and all below it, in the order of the text. With types, only the nodes of those. */
  descendants(...types: string[]): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    const visit = (node: SyntaxNode): void => {
      if (types.length === 0 || types.includes(node.type)) found.push(node);
      node.children.forEach(visit);
    };
    visit(this);
    return found;
  }
}

interface Source {
  text: string;
  lineStarts: number[];
  namedTypes: Record<number, boolean>;
}

function lineAt(lineStarts: readonly number[], offset: number): number {
  let [low, high] = [0, lineStarts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lineStarts[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function copyTree(cursor: TreeCursor, text: string): SyntaxNode {
  const lineStarts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length)];
  const source: Source = { text, lineStarts, namedTypes: {} };
  const copy = (depth: number, parent?: SyntaxNode): SyntaxNode => {
    const node = new SyntaxNode(cursor, source, parent);
    if (depth < MAX_DEPTH && cursor.gotoFirstChild()) {
      do node.children.push(copy(depth + 1, node));
      while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    return node;
  };
  return copy(0);
}
