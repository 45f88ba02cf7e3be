export function isUrl(path: string): boolean {
  return /^https?:\/\//i.test(path);
}

/** Where a path that is written in `file` leads. Whether that is allowed is for the files to say. */
export function resolvePath(file: string, written: string): string {
  if (isUrl(written)) return written;
  if (isUrl(file)) return URL.canParse(written, file) ? new URL(written, file).href : file;
  const path = written.replaceAll("\\", "/");
  const isAbsolute = /^([a-z]:)?\//i.test(path);
  const joined = isAbsolute ? path : `${file.replaceAll("\\", "/").replace(/[^/]*$/, "")}${path}`;
  const kept: string[] = [];
  for (const name of joined.split("/")) {
    if (name === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (name !== "." && name !== "") kept.push(name);
  }
  return joined.startsWith("/") ? `/${kept.join("/")}` : kept.join("/") || ".";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  const name = baseName(path);
  const dot = name.lastIndexOf(".");
  return dot > 0 ? name.slice(dot + 1).toLowerCase() : "";
}
