import { Look, lookOf } from "./looks.js";
import type { Span } from "./span.js";

const CUE = /bearer|basic|authorization/i;
const CREDENTIAL =
  /(?:(authorization["']?[ \t]{0,8}[:=][ \t]{0,8}["']?)|\b)(bearer|basic|(?<=[:=]["' ]{0,2})(?:token|apikey|bot))[ \t]+([\w.~+/=-]*[\w~+/=-])/gi;
const PROSE = /^(?:tokens?|auth|authentication|headers?|scheme|or|and|is)$/i;

function isUserAndPassword(value: string): boolean {
  if (value.length < 8 || value.length % 4 !== 0 || !/^[A-Za-z0-9+/]+={0,2}$/.test(value)) return false;
  const decoded = atob(value);
  return decoded.includes(":") && !/[^ -~]/.test(decoded);
}

function isCredential(hasHeader: boolean, scheme: string, value: string): boolean {
  const look = lookOf(value.slice(0, 256));
  if (hasHeader) return look !== Look.harmless && !PROSE.test(value);
  if (/basic/i.test(scheme)) return isUserAndPassword(value);
  return /bearer/i.test(scheme) && value.length >= 16 && look !== Look.harmless && !/^[A-Z]?[a-z/-]+$/.test(value);
}

/** Finds the credentials of HTTP's `Authorization` header, with or without the header's name. */
export function findAuthorization(text: string): Span[] {
  if (!CUE.test(text)) return [];
  return [...text.matchAll(CREDENTIAL)].flatMap(
    ({ 0: whole, 1: header, 2: scheme = "", 3: value = "", index }): Span[] => {
      const end = index + whole.length;
      return isCredential(header !== undefined, scheme, value) ? [[end - value.length, end]] : [];
    },
  );
}
