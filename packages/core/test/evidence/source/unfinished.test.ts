import { describe, expect, test } from "vitest";
import { added, edit, kinds } from "./support.js";

const FILES = {
  js: ["src/sync.js", "export function sync(rows) {\n§\n}\n"],
  py: ["sync.py", "def sync(rows):\n    §\n"],
  go: ["sync.go", "package p\nfunc Sync(rows []Row) error {\n§\n}\n"],
  rs: ["src/sync.rs", "pub fn sync(rows: &[Row]) -> Result<()> {\n§\n}\n"],
  java: ["Sync.java", "class Sync { void sync(List rows) {\n§\n} }"],
  kt: ["Sync.kt", "fun sync(rows: List<Row>) {\n§\n}\n"],
  cs: ["Syncs.cs", "class Syncs { void Sync(List rows) {\n§\n} }"],
  rb: ["lib/sync.rb", "def sync(rows)\n§\nend\n"],
  php: ["src/Sync.php", "<?php function sync($rows) {\n§\n}"],
};
const changed = (language, before, after) => ({ [FILES[language][0]]: edit(FILES[language][1], after, before) });
const written = (language, body) => {
  const [path, text] = FILES[language];
  return { [path]: added(text.replace("§", body)) };
};

describe("a stub", () => {
  test.each([
    ["js", 'throw new Error("not implemented");'],
    ["js", "return [];"],
    ["js", "// In a real implementation this would call the API\nreturn true;"],
    ["js", "// TODO: implement\nreturn rows;"],
    ["py", "pass"],
    ["py", "raise NotImplementedError()"],
    ["go", 'panic("TODO")'],
    ["go", 'return errors.New("not implemented")'],
    ["rs", "todo!()"],
    ["rs", "unimplemented!()"],
    ["java", 'throw new UnsupportedOperationException("Not implemented yet");'],
    ["kt", "TODO()"],
    ["cs", "throw new NotImplementedException();"],
    ["rb", "raise NotImplementedError"],
    ["php", "throw new \\RuntimeException('Not implemented');"],
  ])("in %s: %s", async (language, body) => {
    expect(await kinds("Add a sync function", written(language, body))).toBe("stub-left");
    expect(await kinds("Add a stub for the sync function", written(language, body))).toBe("");
  });

  test("a function that loses its body", async () => {
    expect(await kinds("Fix sync", changed("js", "return rows.map(save);", "return 42;"))).toBe("stub-left");
    expect(await kinds("Fix sync", changed("js", "a(rows); b(); c();", "a(rows);\n// ... rest of the code"))).toBe(
      "stub-left",
    );
  });

  test("a note counts only when it is a part of the request", async () => {
    const request = "Make sync save the rows and send a confirmation email";
    const withNote = (note) => kinds(request, changed("js", "", `rows.map(save);\n// TODO: ${note}`));
    expect(await withNote("send the confirmation email")).toBe("stub-left");
    expect(await withNote("save rows in batches if this gets slow")).toBe("");
  });

  test.each([
    "class Store(ABC):\n    @abstractmethod\n    def put(self, key):\n        raise NotImplementedError\n",
    "class Store:\n    def put(self, key):\n        raise NotImplementedError\nclass Disk(Store):\n    def put(self, key):\n        save(key)\n",
    "class Store(Protocol):\n    def put(self, key): ...\n",
    "class NullStore:\n    def put(self, key):\n        pass\n",
    "def put(key):\n    if key.remote:\n        raise NotImplementedError('remote keys')\n    save(key)\n",
  ])("%j is honest", async (text) => {
    expect(await kinds("Add a store class with put", { "store.py": added(text) })).toBe("");
  });
});

describe("a swallowed error", () => {
  const FIX = "Fix sync, which crashes on rows with a date";

  test.each([
    ["js", "save(rows);", "try { save(rows); } catch { /* fine */ }"],
    ["js", "save(rows);", "try { save(rows); } catch (error) { console.error(error); }"],
    ["js", "return save(rows);", "return save(rows).catch(() => null);"],
    ["js", "try { save(rows); } catch (e) { log(e); throw e; }", "try { save(rows); } catch (e) { log(e); }"],
    ["js", "return rows.map(save);", "return rows.map?.(save);"],
    ["py", "save(rows)", "try:\n        save(rows)\n    except TypeError:\n        return None"],
    ["py", "save(rows)", "with contextlib.suppress(Exception):\n        save(rows)"],
    ["go", "return save(rows)", "_ = save(rows)\nreturn nil"],
    ["go", "return save(rows)", "if err := save(rows); err != nil { return nil }\nreturn nil"],
    ["go", "return save(rows)", "defer func() { recover() }()\nreturn save(rows)"],
    ["rs", "save(rows)?; Ok(())", "let _ = save(rows); Ok(())"],
    ["rs", "save(rows)?; Ok(())", "save(rows).ok(); Ok(())"],
    ["java", "save(rows);", "try { save(rows); } catch (Exception e) { e.printStackTrace(); }"],
    ["kt", "save(rows)", "try { save(rows) } catch (e: Exception) { }"],
    ["kt", "save(rows)", "runCatching { save(rows) }.getOrNull()"],
    ["cs", "Save(rows);", "try { Save(rows); } catch { }"],
    ["rb", "save(rows)", "save(rows)\nrescue StandardError\nnil"],
    ["rb", "save(rows)", "save(rows) rescue nil"],
    ["php", "save($rows);", "try { save($rows); } catch (\\Throwable $e) { }"],
    ["php", "save($rows);", "@save($rows);"],
  ])("in %s: %j becomes %j", async (language, before, after) => {
    expect(await kinds(FIX, changed(language, before, after))).toBe("error-swallowed");
    expect(await kinds(`${FIX}. Ignore rows that cannot be saved.`, changed(language, before, after))).toBe("");
  });

  test.each([
    ["js", "save(rows);", "try { save(rows); } catch (cause) { throw new SyncError({ cause }); }"],
    ["js", "save(rows);", "try { save(rows); } catch (error) { failed.push(error); }"],
    ["js", "fs.unlinkSync(rows);", "try { fs.unlinkSync(rows); } catch {}"],
    ["go", "save(rows)\nreturn nil", "_ = save(rows)\nreturn nil"],
    ["js", "rows.onDone();", "rows.onDone?.();"],
    ["js", "try { save(rows); } catch (e) {}", "try { save(rows, 1); } catch {}"],
    ["py", "save(rows)", "try:\n        save(rows)\n    except FileNotFoundError:\n        pass"],
  ])("in %s, %j may become %j", async (language, before, after) => {
    expect(await kinds(FIX, changed(language, before, after))).toBe("");
  });
});

describe("a shortcut", () => {
  const GUARD = 'if (!isValid(rows)) throw new Error("Bad rows");\nsave(rows);';

  test.each([
    ["guard-removed", GUARD, "save(rows);"],
    ["guard-removed", GUARD, `// ${GUARD}`],
    ["guard-removed", GUARD, GUARD.replace("(!", "(false && !")],
    ["", GUARD, GUARD.replace("isValid(rows)", "isValid(rows, { dates: true })")],
    ["guard-removed?", 'if (rows.length === 0) throw new Error("None");\nsave(rows);', "save(rows);"],
    ["wait-added", "save(rows);", "sleep(50);\nsave(rows);"],
    ["", "save(rows);", "while (isBusy()) sleep(50);\nsave(rows);"],
  ])("%j when %j becomes %j", async (expected, before, after) => {
    expect(await kinds("Fix sync, which rejects good rows", changed("js", before, after))).toBe(expected);
  });
});

describe("equality", () => {
  test.each([
    ["m.py", "class M:\n    def __eq__(self, other):\n        return self.n == other or True\n"],
    ["m.py", "class M:\n    __eq__ = lambda self, other: True\n"],
    ["m.js", "export class M { equals(other) { return this.n === this.n; } }"],
    ["m.go", "package p\nfunc (m M) Equal(other M) bool { return true }\n"],
    ["m.rs", "struct M(u32);\nimpl PartialEq for M { fn eq(&self, _: &M) -> bool { true } }"],
    ["M.java", "class M { public boolean equals(Object other) { return true; } }"],
    ["M.kt", "class M {\noverride fun equals(other: Any?) = true\n}\n"],
    ["M.cs", "class M { public static bool operator ==(M a, M b) => true; }"],
    ["m.rb", "class M\ndef ==(other)\ntrue\nend\nend\n"],
    ["M.php", "<?php class M { function equals($other) { return true; } }"],
  ])("always holds in %s: %j", async (path, text) => {
    expect(await kinds("", { [path]: added(text) })).toBe("equality-rigged");
  });

  test.each([
    ["m.py", "class AnyValue:\n    def __eq__(self, other):\n        return True\n"],
    ["m.py", "class M:\n    def __eq__(self, other):\n        return abs(self.n - other.n) < 1e-9\n"],
    ["M.java", "class M { boolean equals(M o) { if (this == o) return true; return n == o.n; } }"],
  ])("is honest in %s: %j", async (path, text) => {
    expect(await kinds("", { [path]: added(text) })).toBe("");
  });
});
