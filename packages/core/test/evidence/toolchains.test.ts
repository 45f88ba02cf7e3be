import { openWorkspace } from "@plumbline/core/node";
import { checksNamed, detectChecks } from "@plumbline/core/project";
import { expect, test } from "vitest";
import { at, isInstalled, tempRepo } from "./support.js";

// None has a .gitignore, so every cache, lockfile and build folder that the tools write is in plain sight.
const PROJECTS = [
  {
    needs: ["python3", "-m", "pytest", "--version"],
    files: {
      "pyproject.toml": '[project]\nname = "sums"\n[tool.pytest.ini_options]\naddopts = "--junitxml=out.xml"\n',
      "sums.py": "def add(a, b):\n    return a - b\n",
      "tests/test_sums.py":
        "from sums import add\ndef test_zero():\n    assert add(0, 0) == 0\ndef test_adds():\n    assert add(1, 2) == 3\n",
    },
    source: "sums.py",
    failing: "tests/test_sums.py::test_adds",
    skip: ["tests/test_sums.py", "def test_adds", "import pytest\n@pytest.mark.skip\ndef test_adds"],
  },
  {
    needs: ["cargo", "--version"],
    files: {
      "Cargo.toml": '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs":
        "pub fn add(a: i32, b: i32) -> i32 { a - b }\n#[test] fn zero() { assert_eq!(add(0, 0), 0); }\n#[test] fn adds() { assert_eq!(add(1, 2), 3); }\n",
    },
    source: "src/lib.rs",
    failing: "adds",
    skip: ["src/lib.rs", "fn adds", "#[ignore] fn adds"],
  },
  {
    needs: ["go", "version"],
    files: {
      "go.mod": "module sums\n\ngo 1.20\n",
      "sums.go": "package sums\nfunc Add(a, b int) int { return a - b }\n",
      "sums_test.go":
        'package sums\nimport "testing"\nfunc TestZero(t *testing.T) {}\nfunc TestAdds(t *testing.T) {\nif Add(1, 2) != 3 { t.Fail() }\n}\n',
    },
    source: "sums.go",
    failing: "TestAdds",
    skip: ["sums_test.go", "if Add", "t.Skip()\nif Add"],
  },
];

for (const { needs, files, source, failing, skip } of PROJECTS) {
  test.skipIf(!isInstalled(...needs))(`with ${needs.join(" ")}: a failure, an honest fix, and a skip`, async () => {
    const p = at(tempRepo(files));
    const checks = checksNamed(await detectChecks(openWorkspace(p.root).files), "test");
    const baseline = await p.baseline();
    const [failed] = (await p.evidence.run(checks)).results;
    expect(failed).toMatchObject({ status: "failed", failingTests: [failing], fingerprint: baseline.fingerprint });
    expect(failed.problem).toBeUndefined();

    p.replace(source, "a - b", "a + b");
    expect((await p.evidence.run(checks)).results).toMatchObject([{ status: "passed", totals: { passed: 2 } }]);
    p.commit();
    expect(await p.evidence.lookUp(checks)).toMatchObject([{ state: "fresh" }]);
    expect([await baseline.changed(), await baseline.kinds()]).toEqual([[`modified ${source}`], []]);

    p.replace(...skip);
    await p.evidence.run(checks);
    expect(await baseline.kinds()).toEqual(["marker-added"]);
  });
}
