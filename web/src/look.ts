/** A figure's style sheet, and the colours and font that its canvases take from the page. */

import { ancestors } from "./ancestors.ts";
import { COLOURS } from "./catalog.ts";
import present from "./present/present.css";
import { slideBackground } from "./slide.ts";
import access from "./ui/access.css";
import controls from "./ui/controls.css";
import layout from "./ui/layout.css";
import share from "./ui/share.css";

export interface Look {
  font: string;
  /** RGB for each colour of the catalogue, in its order. */
  palette: Uint32Array;
}

type Theme = "light" | "dark";
type Rgba = [red: number, green: number, blue: number, alpha: number];

const sheets = new WeakMap<Document, CSSStyleSheet>();
let parser: CanvasRenderingContext2D | null = null;
const parsedColours = new Map<string, Rgba>();

/** A constructed sheet passes a strict content security policy, but belongs to one document. */
export function styleSheet(owner: Document): CSSStyleSheet {
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(
      themeRule(".frame", "light") +
        themeRule(".frame[data-theme=dark]", "dark") +
        layout +
        controls +
        share +
        access +
        present,
    );
    sheets.set(owner, sheet);
  }
  return sheet;
}

/** An author's `--bandit-blue`, set on the figure or anywhere above it, wins over the default. */
function themeRule(selector: string, theme: Theme): string {
  const property = ({ name, [theme]: colour }: (typeof COLOURS)[number]): string =>
    `--_${name}:var(--bandit-${name},${name === "paper" ? `var(--_behind,${colour})` : colour});`;
  return `${selector}{${COLOURS.map(property).join("")}}`;
}

/** Sets the frame's theme, and reads back what the canvases need. */
export function readLook(host: HTMLElement, frame: HTMLElement, wanted: Theme | "auto"): Look {
  const style = getComputedStyle(frame);
  // Forced colours reach no canvas, so its paper and text are taken from the frame, which they do reach.
  const isForced = matchMedia("(forced-colors: active)").matches;
  const forced: Record<string, string> = isForced ? { text: style.color, muted: style.color } : {};
  const behind = isForced ? parseColour(style.backgroundColor) : backgroundBehind(host);
  // Over an image or the bare page, the text colour tells which way round the page is.
  const isDark = behind ? !isLight(behind) : isLight(parseColour(getComputedStyle(host).color));
  const pageTheme = isDark ? "dark" : "light";
  const theme = wanted === "auto" || isForced ? pageTheme : wanted;
  frame.dataset["theme"] = theme;
  frame.classList.toggle("on-own-paper", theme !== pageTheme);
  frame.style.setProperty(
    "--_behind",
    behind && theme === pageTheme ? `rgb(${behind.slice(0, 3).join()})` : "",
  );
  const rgb = ({ name }: { name: string }): number => {
    const [red, green, blue] = parseColour(forced[name] ?? style.getPropertyValue(`--_${name}`));
    return (red << 16) | (green << 8) | blue;
  };
  return { font: style.fontFamily, palette: Uint32Array.from(COLOURS, rgb) };
}

function backgroundBehind(host: HTMLElement): Rgba | undefined {
  const onSlide = slideBackground(host);
  for (const element of ancestors(host)) {
    if (onSlide && element.matches(".slides")) {
      return CSS.supports("color", onSlide) ? parseColour(onSlide) : undefined;
    }
    const style = getComputedStyle(element);
    const colour = parseColour(style.backgroundColor);
    if (colour[3] > 127) return colour;
    if (style.backgroundImage !== "none") return undefined;
  }
  return undefined;
}

function isLight([red, green, blue]: Rgba): boolean {
  return 0.299 * red + 0.587 * green + 0.114 * blue > 128;
}

/** The browser is the only parser that knows every way to write a colour. */
function parseColour(colour: string): Rgba {
  const parsed = parsedColours.get(colour) ?? readColour(colour);
  parsedColours.set(colour, parsed);
  return parsed;
}

function readColour(colour: string): Rgba {
  parser ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!parser || /^rgba\(.*, 0\)$/.test(colour)) return [0, 0, 0, 0];
  // What is no colour leaves the style as it was.
  parser.fillStyle = "black";
  parser.fillStyle = colour;
  // Reading back the text is exact; browsers that resist fingerprinting add noise to pixels.
  const hex = /^#(..)(..)(..)$/.exec(parser.fillStyle);
  if (hex) return [...hex.slice(1), "ff"].map((pair) => parseInt(pair, 16)) as Rgba;
  // Drawing gives the canvas its memory, which takes time.
  parser.clearRect(0, 0, 1, 1);
  parser.fillRect(0, 0, 1, 1);
  return [...parser.getImageData(0, 0, 1, 1).data] as Rgba;
}
