import { type Files, sha256, type Workspace } from "@plumbline/core/kernel";
import type { Call } from "@plumbline/server-kit";

// Hashed, because the id comes from the caller and this is a path.
const fileOf = (workflowId: string): string => `workflow-roots/${sha256(workflowId).slice(0, 16)}`;

/** Lets the calls after a start with `root` leave it out. */
export interface RootMemory {
  started(call: Call, workflowId: string, root: string): Promise<void>;
  find(call: Call, workflowId: string | undefined): Promise<Workspace | undefined>;
  forget(workflowId: string): Promise<void>;
}

/** A workflow's root is kept by its id in `home`, and the last one in memory. It is a hint: losing it loses no work. */
export function rootMemory(home: () => Files): RootMemory {
  let lastStarted: string | undefined;
  let lastNamed: string | undefined;

  const storedRoot = (workflowId: string): Promise<string | undefined> =>
    home()
      .readText(fileOf(workflowId))
      .catch(() => undefined);

  return {
    async started(call, workflowId, root) {
      lastStarted = call.root && root;
      if (call.root)
        await home()
          .write(fileOf(workflowId), root)
          .catch(() => {});
    },
    async find(call, workflowId) {
      // Over HTTP the last call may have been another client's.
      const isAlone = call.via !== "http";
      const hint = workflowId ? await storedRoot(workflowId) : isAlone ? lastStarted : undefined;
      const workspace = await call.findWorkspace(hint);
      if (call.root || hint) lastNamed = workspace?.files.root;
      return workspace ?? (isAlone && lastNamed ? call.findWorkspace(lastNamed) : undefined);
    },
    forget: (workflowId) => home().remove(fileOf(workflowId)),
  };
}
