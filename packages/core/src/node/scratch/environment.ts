// Keeps the tools that run in a scratch copy from reading the original tree, writing to it, or replaying its results.
import fs from "node:fs";
import { delimiter, join } from "node:path";

/** Python runs this at its start. An editable install names the original folder, in `sys.path` or in a finder. */
const SITE_CUSTOMIZE = `import os, sys

def _lead_to_the_copy():
    original, copy = os.environ.get("PLUMBLINE_ORIGINAL"), os.environ.get("PLUMBLINE_COPY")

    def moved(path):
        real = os.path.realpath(path)
        is_inside = (real + os.sep).startswith(original + os.sep)
        is_installed = "site-packages" in real or (real + os.sep).startswith(os.path.realpath(sys.base_prefix) + os.sep + "lib")
        return copy + real[len(original):] if path and is_inside and not is_installed else path

    if original and copy:
        sys.path[:] = [moved(path) for path in sys.path]
        finders = [getattr(module, "MAPPING", {}) for name, module in sys.modules.items() if name.startswith("__editable__")]
        for mapping in finders + [getattr(finder, "_redirections", {}) for finder in sys.meta_path]:
            mapping.update({name: moved(path) for name, path in mapping.items()})

    # This file hides the sitecustomize that the installation or the project may have.
    from importlib import machinery, util
    here = os.path.dirname(__file__)
    spec = machinery.PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != here])
    if spec and spec.loader:
        spec.loader.exec_module(util.module_from_spec(spec))

_lead_to_the_copy()
`;

const NO_CACHED_RESULTS = { TURBO_FORCE: "true", TURBO_DAEMON: "false", NX_SKIP_NX_CACHE: "true", NX_DAEMON: "false" };
/** These would otherwise install the copy over the user's own packages. */
const NO_INSTALLS = {
  UV_NO_SYNC: "1",
  POETRY_VIRTUALENVS_CREATE: "false",
  npm_config_verify_deps_before_run: "false",
  pnpm_config_verify_deps_before_run: "false",
};

export interface Places {
  original: string;
  copy: string;
  /** A folder beside the copy. */
  side: string;
}

/** Writes what the environment refers to, and gives the function that adapts a command's. */
export function prepareEnvironment({ original, copy, side }: Places): (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv {
  const [python, temporary] = [join(side, "python"), join(side, "tmp")];
  for (const folder of [python, temporary]) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(join(python, "sitecustomize.py"), SITE_CUSTOMIZE);
  return (env) => ({
    ...env,
    ...NO_CACHED_RESULTS,
    ...NO_INSTALLS,
    PLUMBLINE_ORIGINAL: original,
    PLUMBLINE_COPY: copy,
    PYTHONPATH: [python, env.PYTHONPATH].filter(Boolean).join(delimiter),
    GOFLAGS: `${env.GOFLAGS ?? ""} -count=1`.trim(),
    // A shared target folder would keep a broken build, and the user's next run would take it as fresh.
    CARGO_TARGET_DIR: join(copy, "target"),
    CARGO_BUILD_BUILD_DIR: join(copy, "target"),
    TURBO_CACHE_DIR: join(side, "turbo"),
    TMPDIR: temporary,
  });
}
