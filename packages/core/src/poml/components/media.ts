import { Refusal } from "../kernel.js";
import { fromBase64, signatureOf, toBase64 } from "../readers/bytes.js";
import { extensionOf, isUrl, resolvePath } from "../readers/paths.js";
import type { MediaPart } from "../types.js";
import { own } from "../values.js";
import { later, lowerAs } from "./lower.js";
import { outlineNode, type Setting, type Styled } from "./lowering.js";
import { isSerializer, type Outline } from "./outline.js";
import { required } from "./props.js";

type Kind = "image" | "audio";

const STAT_STEPS = 500;

const SIGNATURES: Readonly<Record<Kind, Readonly<Record<string, RegExp>>>> = {
  image: {
    png: /^\x89PNG/,
    jpeg: /^\xff\xd8\xff/,
    gif: /^GIF8/,
    webp: /^RIFF.{4}WEBP/s,
    bmp: /^BM/,
    tiff: /^(II\*\0|MM\0\*)/,
    avif: /^.{4}ftypavi/s,
    heic: /^.{4}ftyp(hei|mif)/s,
    "svg+xml": /^<(svg|\?xml)/,
  },
  audio: {
    wav: /^RIFF.{4}WAVE/s,
    ogg: /^OggS/,
    flac: /^fLaC/,
    aac: /^\xff[\xf1\xf9]/,
    mpeg: /^(ID3|\xff)/,
    mp4: /^.{4}ftyp/s,
  },
};
const SUBTYPES: Readonly<Record<string, string>> = {
  jpg: "jpeg",
  svg: "svg+xml",
  tif: "tiff",
  mp3: "mpeg",
  m4a: "mp4",
};

export function lowerImage(element: Styled, setting: Setting): Outline[] {
  return lowerMedia("image", element, setting);
}

export function lowerAudio(element: Styled, setting: Setting): Outline[] {
  return lowerMedia("audio", element, setting);
}

function lowerMedia(kind: Kind, element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const { alt, base64 } = props;
  const { session, reporter } = setting.lowering;
  if (alt && props.syntax !== "multimedia" && !setting.multimedia) {
    warnOfAltOnly(kind, element, setting);
    return lowerAs("Inline", props, { at, children: [alt] }, setting);
  }
  if ((props.resize ?? props.maxWidth ?? props.maxHeight) !== undefined) {
    reporter.warn(
      at,
      "not-resized",
      "Image resizing is not supported, so the image keeps its size. Resize the file itself.",
    );
  }
  const src = base64 ?? required(props.src, "src or base64", kind === "image" ? "img" : kind);
  const path =
    base64 === undefined && !src.startsWith("data:") ? resolvePath(props.base ?? at.source.file, src) : undefined;
  // A saved web page often comes without its pictures, and is still worth reading.
  const orMissing = (thrown: unknown): null => {
    if (props.base === undefined || !(thrown instanceof Refusal && thrown.code === "file-not-found")) throw thrown;
    reporter.warn(
      at,
      "image-left-out",
      `The page's image ${path} is missing, so it is left out. Save it with the page.`,
    );
    return null;
  };
  return later(
    element,
    setting,
    async () => (path ? session.bytes(path).catch(orMissing) : undefined),
    (read) => {
      if (read === null) return [];
      session.budget.spendText(read ? (read.length * 4) / 3 : src.length);
      const bytes = read ?? fromBase64(src);
      const type = `${kind}/${subtypeOf(kind, bytes, path, element, setting)}` as const;
      const part: MediaPart = { type, base64: toBase64(bytes), ...(alt ? { alt } : {}) };
      session.places.set(part, at);
      return [outlineNode({ tag: "part", part }, element)];
    },
  );
}

/** In HTML `alt` is a fallback. Here it replaces the file, which few authors expect. */
function warnOfAltOnly(kind: Kind, { props, at }: Styled, { lowering, syntax }: Setting): void {
  const { src, base64, base } = props;
  const isFromPage = base !== undefined;
  if (isFromPage || (src ?? base64) === undefined) return;
  const { pending, session, reporter } = lowering;
  const isTextMeant = props.syntax !== undefined || isSerializer(syntax) || syntax === "html";
  const path = src && !isUrl(src) && !src.startsWith("data:") ? resolvePath(at.source.file, src) : undefined;
  session.budget.spend(STAT_STEPS);
  pending.push(async () => {
    const isMissing = path !== undefined && !(await session.folder.stat(path).catch(() => undefined));
    const cause = `With alt, only that text is in the prompt, and not the ${kind}.`;
    const send = `add syntax="multimedia" to send the ${kind}`;
    if (isMissing)
      reporter.warn(at, "alt-only", `There is no file ${path}. ${cause} Correct src and ${send}, or remove src.`);
    else if (!isTextMeant)
      reporter.warn(at, "alt-only", `${cause} Either ${send}, or syntax="markdown" to keep it so.`);
  });
}

function subtypeOf(
  kind: Kind,
  bytes: Uint8Array,
  path: string | undefined,
  { props, at }: Styled,
  setting: Setting,
): string {
  const named = (name: string): string => own(SUBTYPES, name) ?? name;
  const asked = props.type && named(props.type.toLowerCase().replace(`${kind}/`, ""));
  const signature = signatureOf(bytes);
  const found = Object.entries(SIGNATURES[kind]).find(([, pattern]) => pattern.test(signature))?.[0];
  const byExtension = named(extensionOf(path ?? ""));
  if (kind === "image" && found && asked && asked !== found) {
    const message = `Images are not converted, so this one stays image/${found}. Convert the file itself, or remove type.`;
    setting.lowering.reporter.warn(at, "not-converted", message);
  }
  const subtype =
    kind === "image" ? (found ?? asked) : asked || (own(SIGNATURES.audio, byExtension) ? byExtension : found);
  if (subtype) return subtype;
  throw new Refusal(
    "unsupported-format",
    `${path ?? "base64"} is no known kind of ${kind}.`,
    'Check it, or add type="…".',
  );
}
