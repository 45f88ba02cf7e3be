import { ChevronRight, FileDiff, FileInput, FileMinus, FilePlus, Folder } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ChangedFile } from "../../server/review/files.js";
import type { ShownFinding } from "../../server/review/findings.js";
import { useFirst, Visible } from "../parts/basics.js";
import { useRoute } from "../route.js";
import { groupBy } from "../words.js";
import { lookOf } from "./finding.js";
import { reveal } from "./reveal.js";

const ICONS = { added: FilePlus, modified: FileDiff, deleted: FileMinus, renamed: FileInput } as const;
const LISTED = 60;
/** In a larger change, only the folders with findings start open. */
const ALL_OPEN_UP_TO = 60;

interface Props {
  files: readonly ChangedFile[];
  findingsIn: ReadonlyMap<string | undefined, readonly ShownFinding[]>;
}

interface BranchProps extends Props {
  /** The path of the folder that holds these files, with its last slash. */
  prefix: string;
  isLarge: boolean;
}

function FileLink({ file, prefix, findingsIn }: Omit<BranchProps, "files"> & { file: ChangedFile }): ReactNode {
  const { params, linkWith } = useRoute();
  const open = findingsIn.get(file.path)?.filter(({ approval }) => !approval) ?? [];
  const Icon = ICONS[file.status];
  const target = { file: file.path, finding: undefined };
  return (
    <a
      href={linkWith(target)}
      title={file.path}
      aria-current={params.file === file.path || undefined}
      onClick={() => reveal(target)}
    >
      <Icon className={file.status} role="img" aria-label={file.status} />
      <span className="name">
        <Visible text={file.path.slice(prefix.length)} />
      </span>
      {open[0] && <span className={`count tone-${lookOf(open[0]).tone}`}>{open.length}</span>}
    </a>
  );
}

/** A folder that holds only one folder shares its line. */
function commonFolder(files: readonly ChangedFile[]): string {
  const upTo = (path: string): string => path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
  let folder = upTo(`${files[0]?.path}/`);
  while (!files.every(({ path }) => path.startsWith(folder))) folder = upTo(folder);
  return folder;
}

function FolderBranch(props: BranchProps): ReactNode {
  const { files, prefix, isLarge, findingsIn } = props;
  const folder = commonFolder(files);
  const [isOpen, setOpen] = useState(!isLarge || prefix === "" || files.some(({ path }) => findingsIn.has(path)));
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight className="chevron" />
        <Folder />
        <span className="name">{folder.slice(prefix.length, -1)}</span>
        {!isOpen && <span className="muted">{files.length}</span>}
      </summary>
      {isOpen && <Branch {...props} prefix={folder} />}
    </details>
  );
}

function Branch(props: BranchProps): ReactNode {
  const { files, prefix } = props;
  const nameIn = ({ path }: ChangedFile): string => /^[^/]*\/?/.exec(path.slice(prefix.length))?.[0] ?? "";
  const [entries, more] = useFirst([...groupBy(files, nameIn)], LISTED);
  return (
    <ul>
      {entries.map(([name, inside]) => (
        <li key={name}>
          {name.endsWith("/") ? (
            <FolderBranch {...props} files={inside} />
          ) : (
            <FileLink {...props} file={inside[0] as ChangedFile} />
          )}
        </li>
      ))}
      {more && <li>{more}</li>}
    </ul>
  );
}

export function FileTree(props: Props): ReactNode {
  return (
    <nav className="file-tree" aria-label="Changed files">
      <Branch {...props} prefix="" isLarge={props.files.length > ALL_OPEN_UP_TO} />
    </nav>
  );
}
