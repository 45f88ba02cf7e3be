// What a project has, so that nothing is inferred that it cannot have: a terminal program has no keyboard focus.
import { isDocPath, isTestPath, type ProjectFacts } from "../../project/index.js";
import { technologiesIn } from "../../project/internal.js";
import { inFolder, isExamplePath, isFixturePath, isSourcePath, withExtension } from "../../project/paths/index.js";

/** An `application` has a screen or a server, and so has users who are not programmers. */
export type Trait = "screen" | "server" | "application";

const SCREEN_FILE = withExtension([
  ...["jsx", "tsx", "vue", "svelte", "astro", "html", "htm", "css", "scss", "sass", "less"],
  ...["erb", "haml", "hbs", "ejs", "pug", "twig", "jinja", "jinja2", "blade.php", "templ", "heex", "razor", "cshtml"],
  ...["xaml", "qml", "ui", "fxml", "storyboard", "xib", "dart", "swift"],
]);
const SCREEN_FOLDER = inFolder(["res/layout", "ui"]);
const SERVER_FOLDER = inFolder(["api", "routes", "controllers", "handlers", "server"]);
const SCREEN_TECHNOLOGIES = [
  ...["Next.js", "React", "React Native", "Vue", "Nuxt", "Svelte", "SvelteKit", "Angular", "Astro", "Remix", "Solid"],
  ...["Electron", "Tauri", "Tailwind CSS", "Bootstrap"],
];
const SERVER_TECHNOLOGIES = [
  ...["Next.js", "Nuxt", "SvelteKit", "Remix", "Express", "Fastify", "Koa", "Hono", "NestJS", "tRPC"],
  ...["Django", "Flask", "FastAPI", "Gin", "Echo", "Axum", "Actix", "Spring Boot", "ASP.NET Core", "Rails", "Laravel"],
];

function isProduct(path: string): boolean {
  return ![isTestPath, isDocPath, isExamplePath, isFixturePath].some((isOther) => isOther(path));
}

/** A project that was not read, or has no code yet, can have anything. So can one that the request brings it to. */
export function traitsOf(request: string, facts?: ProjectFacts, paths: readonly string[] = []): ReadonlySet<Trait> {
  const product = paths.filter(isProduct);
  const isOpen = !facts || !product.some(isSourcePath);
  const technologies = [...(facts?.frameworks ?? []), ...technologiesIn(request)];
  const has = (names: readonly string[], ...signs: RegExp[]): boolean =>
    isOpen ||
    names.some((name) => technologies.includes(name)) ||
    product.some((path) => signs.some((sign) => sign.test(path)));

  const traits = new Set<Trait>();
  if (has(SCREEN_TECHNOLOGIES, SCREEN_FILE, SCREEN_FOLDER)) traits.add("screen");
  if (has(SERVER_TECHNOLOGIES, SERVER_FOLDER, /(^|\/)server\.\w+$/)) traits.add("server");
  if (traits.size > 0) traits.add("application");
  return traits;
}
