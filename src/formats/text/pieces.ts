import { scanJson, type Block } from './scan-json';
import { matchAt, QUOTES, SPACE } from './scan-string';

type LinkKey = 'agent' | 'plan' | 'build';

/** A stretch of text that may hold a build. */
export type Piece = { readonly start: number; readonly end: number } & (
  | { readonly kind: 'json'; readonly block: Block }
  | { readonly kind: 'xml' }
  /** With no `key`, a payload or code that stands alone. It may run on into the prose after it. */
  | { readonly kind: 'payload'; readonly key?: LinkKey; readonly payload: string }
);

const OPENINGS = new RegExp(
  [
    String.raw`(?:[#?&]|%23|^)(?<key>agent|plan|build)(?:=|%3D)`,
    String.raw`(?<xml><PathOfBuilding)`,
    String.raw`(?<json>\{(?=${SPACE}*(?:[${QUOTES}]|/[/*]|# |[\w$]{1,60} ?:))|^\[(?=\s*[[{]))`,
    String.raw`(?<![\w+/.%-])(?<code>(?:\d{1,3}\.)?[\w+/%-]{24})`,
  ].join('|'),
  'gim',
);

/** Base64 as mail and chat pass it on: wrapped, quoted with ">", percent-encoded or escaped for Markdown. */
const BASE64_CHARACTERS = new RegExp(String.raw`(?:\d{1,3}\.)?[\w+/%\\>${SPACE.slice(1, -1)}-]*={0,2}`, 'y');

/** Its opening brace: perhaps encoded twice, or after white space or a byte-order mark. */
export const URL_ENCODED_JSON = /\{|(?:%0[9AD]|%20|%EF%BB%BF){0,40}%(?:25)?7B/iy;

/** URL-encoded JSON may leave anything unencoded, so it runs to the next blank line or link. */
const UP_TO_NEXT_LINK = /[^]*?(?=\n\s*\n|[#?](?:agent|plan|build)=|$)/y;

function pieceAt(text: string, { index: start, 0: opening, groups = {} }: RegExpExecArray): Piece {
  if (groups.json) {
    const block = scanJson(text, start);
    return { kind: 'json', start, end: block.end, block };
  }
  if (groups.xml) {
    const closing = /<\/PathOfBuilding2?\s*>|$/g;
    closing.lastIndex = start;
    const match = closing.exec(text);
    return { kind: 'xml', start, end: match ? match.index + match[0].length : text.length };
  }
  const key = groups.key?.toLowerCase() as LinkKey | undefined;
  const from = key ? start + opening.length : start;
  const isJson = matchAt(URL_ENCODED_JSON, text, from) !== undefined;
  const payload = matchAt(isJson ? UP_TO_NEXT_LINK : BASE64_CHARACTERS, text, from) ?? '';
  return { kind: 'payload', start, end: from + payload.length, key, payload };
}

/** In the order written. They never overlap, so a link inside a plan's notes is only a note. */
export function piecesIn(text: string): Piece[] {
  const openings = new RegExp(OPENINGS);
  const pieces: Piece[] = [];
  for (let match = openings.exec(text); match; match = openings.exec(text)) {
    const piece = pieceAt(text, match);
    pieces.push(piece);
    openings.lastIndex = Math.max(piece.end, openings.lastIndex);
  }
  return pieces;
}
