/** A value as it reads in a sentence. */

import type { Leaf } from "./path.ts";

/** Below this the figures too write a power of ten. */
const SMALLEST_PLAIN = 1e-3;

/** With no `decimals`: three significant digits, but every digit before the point. */
export function formatValue(value: NonNullable<Leaf>, decimals: number | undefined, locale: string): string {
  if (typeof value !== "number") return String(value);
  const places = decimals ?? (Number.isInteger(value) || Math.abs(value) >= 100 ? 0 : undefined);
  if (places === undefined && Math.abs(value) < SMALLEST_PLAIN) {
    const [mantissa, exponent = ""] = value.toExponential(1).split("e-");
    const raised = exponent.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
    return `${formatValue(Number(mantissa), 1, locale)} × 10⁻${raised}`;
  }
  return formatter(places, locale).format(value).replaceAll("-", "−");
}

/** Making one takes far longer than using it. */
const formatters = new Map<string, Intl.NumberFormat>();

function formatter(places: number | undefined, locale: string): Intl.NumberFormat {
  const key = `${locale} ${places}`;
  const options: Intl.NumberFormatOptions =
    places === undefined
      ? { maximumSignificantDigits: 3 }
      : { minimumFractionDigits: places, maximumFractionDigits: places };
  const made = formatters.get(key) ?? new Intl.NumberFormat(locale, { ...options, numberingSystem: "latn" });
  formatters.set(key, made);
  return made;
}
