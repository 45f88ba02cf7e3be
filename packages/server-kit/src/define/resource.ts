export interface ListedResource {
  uri: string;
  name: string;
  description?: string;
  mimeType?: string;
}

type Content = string | { text: string; mimeType: string } | undefined;

export interface Resource<Context> {
  /** Fixed, or a template such as `notes://{folder}/{path}`. The last variable may hold slashes. */
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly mimeType: string;
  /** What exists now. Without it a fixed resource is always listed, and a template's resources never are. */
  list?(open: () => Promise<Context>): Promise<readonly ListedResource[]>;
  /** Variables arrive percent-decoded. Undefined means that there is no such resource. */
  read(variables: Readonly<Record<string, string>>, open: () => Promise<Context>): Content | Promise<Content>;
}

const VARIABLE = /\{(\w+)\}/;

export function isTemplate({ uri }: { uri: string }): boolean {
  return VARIABLE.test(uri);
}

/** The variables' values when `uri` fits the template. */
export function matchUri(template: string, uri: string): Record<string, string> | undefined {
  const parts = template.split(VARIABLE);
  const pattern = parts.map((part, index) => {
    if (index % 2 === 0) return part.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    return index === parts.length - 2 ? `(?<${part}>.+)` : `(?<${part}>[^/]+)`;
  });
  const match = new RegExp(`^${pattern.join("")}$`).exec(uri);
  if (!match) return undefined;
  return Object.fromEntries(Object.entries(match.groups ?? {}).map(([name, value]) => [name, percentDecoded(value)]));
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
