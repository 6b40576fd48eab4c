import { deflateRaw } from 'pako';
import type { TreeData } from '../game/tree-data';
import type { Build } from '../plan/build';
import { Refusal } from '../plan/findings/finding';
import type { Reading } from '../plan/opened';
import { FORMAT_VERSION, pack } from '../plan/restore/pack';
import { damaged, refuseNewer, restore } from '../plan/restore/restore';
import { decodeText, fromBase64, inflateCapped, toBase64Url } from './encoding';

/** `#build=<format version>.<base64url of the deflated build>` */
export function buildHash(build: Build): string {
  const bytes = deflateRaw(JSON.stringify(pack(build)), { level: 9 });
  return `#build=${FORMAT_VERSION}.${toBase64Url(bytes)}`;
}

/** `payload` is what follows `#build=`. */
export function openBuildLink(payload: string, data: TreeData): Reading {
  const [, digits, encoded = ''] = /^(\d+)\.([\w+/=-]*)/.exec(payload.replace(/\s/g, '')) ?? [];
  if (!digits) throw damaged('the link does not start with a format version. Copy the whole link again');
  const version = Number(digits);
  // A newer format may be encoded another way, so this comes before decoding.
  refuseNewer(version);
  return restore({ version, build: decode(encoded) }, data);
}

function decode(encoded: string): unknown {
  try {
    return JSON.parse(decodeText(inflateCapped(fromBase64(encoded))));
  } catch (error) {
    if (error instanceof Refusal && error.finding.code === 'input.too-large') throw error;
    throw damaged('the link is cut short or has been changed. Copy the whole link again');
  }
}
