import type { Folder } from "../folder.js";
import { lineOf, stepsFor } from "./ci/steps.js";
import { type Found, foundIn } from "./found.js";

export const GRADLE_FILE = /^(build|settings)\.gradle(\.kts)?$/;
export const DOTNET_FILE = /\.(slnx?|[cf]sproj|vbproj)$/;
const MAVEN_LINTERS = [
  ["spotless-maven-plugin", "spotless:check"],
  ["maven-checkstyle-plugin", "checkstyle:check"],
] as const;
const GRADLE_LINTERS = [
  ["spotless", "spotlessCheck"],
  ["ktlint", "ktlintCheck"],
  ["detekt", "detekt"],
  ["checkstyle", "checkstyleMain"],
  ["com.android", "lint"],
] as const;

function wrapperOr(folder: Folder, wrapper: string, installed: string): string {
  if (!folder.has(wrapper)) return installed;
  return folder.onWindows ? `.\\${wrapper}` : `./${wrapper}`;
}

async function goModule(folder: Folder): Promise<Found[]> {
  if (!folder.has("go.mod")) return [];
  // Building a lone main package would leave its binary in the tree.
  const discard = folder.has("main.go") ? ` -o ${folder.onWindows ? "NUL" : "/dev/null"}` : "";
  const isConfigured = folder.files.some((name) => name.startsWith(".golangci."));
  const hasLinter = isConfigured && (await folder.isInstalled("golangci-lint"));
  return foundIn(folder, "go.mod", {
    lint: hasLinter ? "golangci-lint run" : "go vet ./...",
    test: "go test ./...",
    build: `go build${discard} ./...`,
  });
}

export async function goChecks(folder: Folder): Promise<Found[]> {
  const work = (await folder.read("go.work")).replace(/\/\/.*/g, "");
  const used = [...work.matchAll(/^use\s*(?:\(([^)]*)\)|(.+))/gm)].flatMap(([, block, one]) =>
    (block ?? one ?? "").split(/[\s"]+/).filter(Boolean),
  );
  const modules = used.length > 0 ? await Promise.all(used.map(folder.open)) : [folder];
  return (await Promise.all(modules.map(goModule))).flat();
}

export async function cargoChecks(folder: Folder): Promise<Found[]> {
  if (!folder.has("Cargo.toml")) return [];
  const manifest = await folder.read("Cargo.toml");
  const all = /^\[workspace[\].]/m.test(manifest) ? " --workspace" : "";
  // Clippy is an optional component, so it counts only where the project asks for it.
  const mentions = [manifest, await folder.read("rust-toolchain.toml"), ...(await stepsFor(folder)).map(lineOf)];
  const isWanted = ["clippy.toml", ".clippy.toml"].some(folder.has) || mentions.some((text) => text.includes("clippy"));
  const lacksIt = isWanted && (await folder.isInstalled("cargo")) && !(await folder.isInstalled("cargo-clippy"));
  const clippy = isWanted && !lacksIt;
  return foundIn(folder, "Cargo.toml", {
    lint: clippy && `cargo clippy${all}`,
    typecheck: `cargo check${all}`,
    test: `cargo test${all}`,
    build: `cargo build${all}`,
  });
}

export async function mavenChecks(folder: Folder): Promise<Found[]> {
  if (!folder.has("pom.xml")) return [];
  const pom = await folder.read("pom.xml");
  const maven = wrapperOr(folder, "mvnw", "mvn");
  const linter = MAVEN_LINTERS.find(([plugin]) => pom.includes(plugin))?.[1];
  return foundIn(folder, "pom.xml", {
    lint: linter && `${maven} ${linter} -B`,
    test: `${maven} test -B`,
    build: `${maven} package -B -DskipTests`,
  });
}

export async function gradleChecks(folder: Folder): Promise<Found[]> {
  const source = folder.files.find((name) => GRADLE_FILE.test(name));
  if (!source) return [];
  const script = await folder.read(source);
  const gradle = wrapperOr(folder, "gradlew", "gradle");
  const linter = GRADLE_LINTERS.find(([plugin]) => script.includes(plugin))?.[1];
  return foundIn(folder, source, {
    lint: linter && `${gradle} ${linter}`,
    test: `${gradle} test`,
    build: `${gradle} build -x test`,
  });
}

export async function dotnetChecks(folder: Folder): Promise<Found[]> {
  const candidates = folder.files.filter((name) => DOTNET_FILE.test(name));
  const source = candidates.find((name) => /\.slnx?$/.test(name)) ?? candidates[0];
  if (!source) return [];
  // With several files dotnet must be told which; a name that a shell could misread is never passed.
  const target = candidates.length > 1 && /^\w[\w .-]*$/.test(source) ? ` "${source}"` : "";
  const hasTests = /\.slnx?$/.test(source) || /Test\.Sdk|xunit|nunit|mstest/i.test(await folder.read(source));
  return foundIn(folder, source, { test: hasTests && `dotnet test${target}`, build: `dotnet build${target}` });
}
