// Ships in each bundle, and loads its chunks with the code that V8 compiled for them in an earlier run.
// Node's own compile cache needs Node 22, and lives in the temporary folder, where a sandboxed agent can write.
// This one lives beside the chunks, so only someone who could change them can change it.
const fs = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const CACHE = join(__dirname, ".code-cache", `${process.version}-${process.arch}`);
// V8 drops the code of functions that have not run for a while, so a server cannot wait until it ends.
const SAVE_AFTER_MS = 3_000;
const usesCache = !process.env.NODE_DISABLE_COMPILE_CACHE;

/** By file name, which holds a hash of the content. */
const chunks = new Map();
let saveTimer;

function readCache(name) {
  try {
    return fs.readFileSync(join(CACHE, name));
  } catch {
    return undefined;
  }
}

/** Saves every chunk: a run that needed a new one has also compiled more of the others. */
function saveCache() {
  process.off("exit", saveCache);
  saveTimer = undefined;
  const temporary = join(CACHE, `${process.pid}-${Math.random()}.tmp`);
  try {
    fs.mkdirSync(CACHE, { recursive: true });
    fs.accessSync(CACHE, fs.constants.W_OK);
    for (const [name, { script }] of chunks) {
      fs.writeFileSync(temporary, script.createCachedData(), { flush: true });
      fs.renameSync(temporary, join(CACHE, name));
    }
  } catch {
    // A read-only install works as well, and starts more slowly.
  }
}

function saveSoon() {
  if (saveTimer) return;
  saveTimer = setTimeout(saveCache, SAVE_AFTER_MS).unref();
  process.on("exit", saveCache);
}

function load(request) {
  if (!request.startsWith("./")) return require(request);
  const name = request.slice(2);
  if (chunks.has(name)) return chunks.get(name).module.exports;

  const filename = join(__dirname, name);
  const source = `(function(exports,require,module,__filename){${fs.readFileSync(filename, "utf8")}\n})`;
  const cachedData = usesCache ? readCache(name) : undefined;
  const script = new Script(source, { filename, cachedData });
  if (usesCache && (!cachedData || script.cachedDataRejected)) saveSoon();

  const module = { exports: {} };
  chunks.set(name, { script, module });
  try {
    script.runInThisContext()(module.exports, load, module, filename);
  } catch (error) {
    chunks.delete(name);
    throw error;
  }
  return module.exports;
}

module.exports = load;
