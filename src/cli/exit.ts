/** What the process exits with. Of several inputs, the worst decides. */
export const EXIT = { ok: 0, errors: 1, refused: 2 } as const;

export function exitWith(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.ok), code);
}

export const exitFor = ({ ok, captures }: { ok: boolean; captures: readonly unknown[] }): void =>
  exitWith(ok ? EXIT.ok : captures.length > 0 ? EXIT.errors : EXIT.refused);
