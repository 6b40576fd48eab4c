import { unescape } from 'node:querystring';

/**
 * The `plan` of a URL's query. Form encoders write a space as "+", but base64 and hand-encoded mods
 * ("+# to maximum Life") use it as itself, so it is a space only in JSON that has no "%20".
 */
export function planParameter(url: string): string | undefined {
  const written = /[?&]plan=([^&]*)/.exec(url)?.[1];
  if (!written) return undefined;
  const plusIsSpace = /%7B|\{/i.test(written) && !written.includes('%20');
  return unescape(plusIsSpace ? written.replaceAll('+', ' ') : written);
}
