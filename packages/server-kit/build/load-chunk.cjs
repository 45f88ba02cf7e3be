// Ships in each bundle, and loads its chunks with the code that V8 compiled for them in an earlier run.
// Node's own compile cache needs Node 22, and lives in the temporary folder, where a sandboxed agent can write.
// This one lives beside the chunks, so only someone who could change them can change it.
const fs = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const CACHE = join(__dirname, ".code-cache", `${process.version}-${process.platform}-${process.arch}`);
// V8 drops the code of functions that have not run for a while, so a server cannot wait until it ends.
const SAVE_AFTER_MS = 3_000;
// A smaller chunk is compiled sooner than its code is read and checked.
const LEAST_BYTES = 1_000;
const CHECKSUM_BYTES = 4;

/** By file name. */
const chunks = new Map();
let saveTimer;

/** Node has `crc32` from 20.15. */
function isCached(source) {
  return source.length >= LEAST_BYTES && !process.env.NODE_DISABLE_COMPILE_CACHE && "crc32" in require("node:zlib");
}

/** V8 checks only lengths. It would run the old code of a chunk that was patched, and crash on damaged code. */
function checksumOf(source, code) {
  const { crc32 } = require("node:zlib");
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(code, crc32(source)));
  return checksum;
}

function readCache(name, source) {
  try {
    const saved = fs.readFileSync(join(CACHE, name));
    const code = saved.subarray(0, -CHECKSUM_BYTES);
    return checksumOf(source, code).equals(saved.subarray(-CHECKSUM_BYTES)) ? code : undefined;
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
    for (const [name, { source, script }] of chunks) {
      if (!isCached(source)) continue;
      const code = script.createCachedData();
      fs.writeFileSync(temporary, Buffer.concat([code, checksumOf(source, code)]));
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
  const source = fs.readFileSync(filename);
  const usesCache = isCached(source);
  const cachedData = usesCache ? readCache(name, source) : undefined;
  const script = new Script(`(function(exports,require,module,__filename){${source}\n})`, { filename, cachedData });
  if (usesCache && (!cachedData || script.cachedDataRejected)) saveSoon();

  const module = { exports: {} };
  chunks.set(name, { source, script, module });
  try {
    script.runInThisContext()(module.exports, load, module, filename);
  } catch (error) {
    chunks.delete(name);
    throw error;
  }
  return module.exports;
}

module.exports = load;
