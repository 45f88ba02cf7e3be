import { expect, test } from "vitest";
import { dependenciesIn } from "../../src/verdict/scope/dependencies.js";

test.each([
  ["Cargo.toml", '[package]\nname = "a"\n[dependencies]\nrand = "1"', ['rand "1" (dependencies)']],
  ["Cargo.toml", 'dependencies.rand = "1"', ['rand "1" (dependencies)']],
  ["Cargo.toml", "[target.'cfg(unix)'.dev-dependencies]\nnix = '2'", ['nix "2" (target.cfg(unix).dev-dependencies)']],
  ["Cargo.toml", '[patch.crates-io]\na = { path = "a" }', ['crates-io {"a":{"path":"a"}} (patch)']],
  ["Cargo.toml", '[lints.rust]\nunused_crate_dependencies = "warn"', []],
  [
    "pyproject.toml",
    '[project]\ndependencies = ["a @ https://x.test/a.zip #sha256=1"]\noptional-dependencies = { cli = ["b[c]"] }',
    ['"a @ https://x.test/a.zip #sha256=1" (project.dependencies)', '"b[c]" (project.optional-dependencies.cli)'],
  ],
  ["pyproject.toml", '[project]\ndescription = """\n[dependencies]\nnone = 1\n"""', []],
  ["pyproject.toml", '[tool.setuptools.packages]\nfind = { where = ["src"] }', []],
  ["pyproject.toml", '[dependency-groups]\ndev = ["pytest"]', ['"pytest" (dependency-groups.dev)']],
  ["pyproject.toml", '[build-system]\nrequires = ["hatchling"]', ['"hatchling" (build-system.requires)']],
  ["Pipfile", '[dev-packages]\nruff = "*"\n[scripts]\nt = "pytest"', ['ruff "*" (dev-packages)']],
  ["gradle/libs.versions.toml", '[versions]\nokio = "3"', ['okio "3" (versions)']],
  ["Cargo.toml", "[dependencies\n", ["unreadable TOML"]],
  ["Cargo.toml", "", []],
])("%s holding %j", (path, text, entries) => {
  expect(dependenciesIn(path, text)).toEqual(entries);
});

test("another way to write the same dependency is no change", () => {
  const inline = dependenciesIn("Cargo.toml", '[dependencies]\nserde = { version = "1", features = ["derive"] }');
  const table = dependenciesIn(
    "Cargo.toml",
    "[dependencies.serde] # why\r\nfeatures = [\r\n  'derive',\r\n]\r\nversion='1'",
  );
  expect(inline).toHaveLength(1);
  expect(table).toEqual(inline);
});
