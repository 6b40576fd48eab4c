import { quoted } from '../../game/words';
import { Refusal } from '../../plan/findings/finding';
import { plainSpaces } from '../../plan/read/loose-values';
import { ODD_SPACES, type Block } from './scan-json';

/** jsonrepair copies all its output at each missing comma, so past this many its time is no longer linear. */
const MOST_GAPS = 1000;

export interface ParsedBlock {
  readonly json: unknown;
  readonly slips: readonly string[];
}

export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

/** Throws a `Refusal` that says where, if the block is past repair. */
export async function parseBlock(text: string, block: Block): Promise<ParsedBlock> {
  // Whatever put odd spaces between the values put them inside the texts too.
  const clean = block.slips.has(ODD_SPACES) ? plainSpaces : (token: string) => token;
  const pieces = block.tokens.map((token, index) => {
    const touchesLast = endOf(block, index - 1) === token.at && !token.text.startsWith('"');
    return touchesLast ? clean(token.text) : ` ${clean(token.text)}`;
  });
  const joined = pieces.join('');
  const slips = [...block.slips];
  try {
    return { json: JSON.parse(joined), slips };
  } catch {
    if (block.gaps > MOST_GAPS) throw unreadable(text, block.start, 'it lacks too many commas and quotes');
  }

  const { jsonrepair, JSONRepairError } = await import('jsonrepair');
  try {
    const json: unknown = JSON.parse(jsonrepair(joined));
    const explained = slips.some((slip) => /unquoted|ellipsis|missing/.test(slip));
    return { json, slips: explained ? slips : [...slips, 'missing punctuation'] };
  } catch (error) {
    let position = error instanceof JSONRepairError ? error.position : 0;
    const token = block.tokens[pieces.findIndex((piece) => (position -= piece.length) < 0)];
    const at = token?.at ?? block.start;
    throw unreadable(text, at, `it goes wrong at ${quoted(text.slice(at, at + 30).split('\n')[0] ?? '')}`);
  }
}

function endOf({ tokens }: Block, index: number): number | undefined {
  const token = tokens[index];
  return token && token.at + token.text.length;
}

const unreadable = (text: string, at: number, why: string): Refusal =>
  new Refusal(
    'input.unreadable',
    `The JSON cannot be repaired: ${why} (line ${lineAt(text, at)}). Mend it there, or ask for the plan again.`,
  );
