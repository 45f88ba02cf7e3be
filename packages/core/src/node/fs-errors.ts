import { messageOf, Refusal, type RefusalCode } from "../kernel/index.js";

interface Problem {
  code: RefusalCode;
  cause: string;
  fix: string;
}

const NO_SPACE: Problem = {
  code: "disk-full",
  cause: "the disk or quota is full",
  fix: "Free some space, then call again.",
};
const NO_ACCESS: Problem = {
  code: "permission-denied",
  cause: "permission was denied or the folder is read-only",
  fix: "Give this user access to it and its folder, then call again.",
};
const IN_THE_WAY: Problem = {
  code: "bad-path",
  cause: "a file stands where a folder is needed, or the reverse",
  fix: "Choose another path, or move what is in the way.",
};

const PROBLEMS: Readonly<Record<string, Problem>> = {
  ENOSPC: NO_SPACE,
  EDQUOT: NO_SPACE,
  EFBIG: { ...NO_SPACE, cause: "the file is larger than the disk or a limit allows" },
  EACCES: NO_ACCESS,
  EPERM: NO_ACCESS,
  EROFS: { ...NO_ACCESS, cause: "the file system is read-only", fix: "Make it writable, or use another folder." },
  ENOTDIR: IN_THE_WAY,
  EISDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
  ENOENT: { code: "file-not-found", cause: "it does not exist", fix: "Check the path." },
  ELOOP: { code: "bad-path", cause: "its symlinks form a loop", fix: "Mend the link, or choose another path." },
  ENAMETOOLONG: { code: "bad-path", cause: "the name is too long", fix: "Choose a shorter path." },
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function isAbsent(error: unknown): boolean {
  return errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR";
}

/** A file system error as a refusal that names the file. */
export function fileRefusal(error: unknown, action: "read" | "write" | "remove", path: string, hint = ""): Refusal {
  if (error instanceof Refusal) return error;
  const { code, cause, fix } = PROBLEMS[errorCode(error) ?? ""] ?? {
    code: "io-error",
    cause: messageOf(error),
    fix: "Check the disk, then call again.",
  };
  return new Refusal(code, `Cannot ${action} ${path}: ${cause}.`, `${fix} ${hint}`.trim());
}
