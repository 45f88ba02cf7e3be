/** `js` stands for TypeScript and JSX too. */
export type Language = "js" | "python" | "go" | "rust" | "java" | "kotlin" | "csharp" | "ruby" | "php";

const EXTENSIONS: readonly [Language, RegExp][] = [
  ["js", /\.([cm]?[jt]s|[jt]sx)$/],
  ["python", /\.pyi?$/],
  ["go", /\.go$/],
  ["rust", /\.rs$/],
  ["java", /\.java$/],
  ["kotlin", /\.kts?$/],
  ["csharp", /\.cs$/],
  ["ruby", /\.rb$/],
  ["php", /\.php$/],
];

export function languageOf(path: string): Language | undefined {
  return EXTENSIONS.find(([, extension]) => extension.test(path))?.[0];
}
