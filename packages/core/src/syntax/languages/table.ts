import type { LanguageSyntax } from "../language.js";
import type { Language } from "../language-names.js";
import { csharp } from "./csharp.js";
import { go } from "./go.js";
import { java } from "./java.js";
import { js } from "./js.js";
import { kotlin } from "./kotlin.js";
import { php } from "./php.js";
import { python } from "./python.js";
import { ruby } from "./ruby.js";
import { rust } from "./rust.js";

export const LANGUAGES: Readonly<Record<Language, LanguageSyntax>> = {
  js,
  python,
  go,
  rust,
  java,
  kotlin,
  csharp,
  ruby,
  php,
};
