/** The sum of its columns, each times its coefficient, is at least `atLeast`. No column appears twice. */
export interface Row {
  readonly columns: readonly number[];
  /** One for each column; all 1 if absent. */
  readonly coefficients?: readonly number[];
  readonly atLeast: number;
}

/** A sparse matrix that grows by rows, and can be read by row or by column. */
export class Matrix {
  /** Row `i` has the entries from `start[i]` up to `start[i + 1]`. */
  readonly start: number[] = [0];
  column = new Int32Array(1024);
  value = new Float64Array(1024);
  row = new Int32Array(1024);
  /** Each column's entries form a list, from `firstIn[column]` by way of `nextIn[entry]` to -1. */
  nextIn = new Int32Array(1024);
  readonly firstIn: Int32Array;

  constructor(columns: number) {
    this.firstIn = new Int32Array(columns).fill(-1);
  }

  get entries(): number {
    return this.start.at(-1)!;
  }

  add({ columns, coefficients }: Row): void {
    const first = this.entries;
    this.reserve(first + columns.length);
    for (let at = 0; at < columns.length; at++) {
      this.put(first + at, this.start.length - 1, columns[at]!, coefficients?.[at] ?? 1);
    }
    this.start.push(first + columns.length);
  }

  /** Keeps only these rows, ascending, and in them only the columns not flagged as `gone`. */
  keep(rows: readonly number[], gone: Uint8Array): void {
    const start = this.start.splice(0, Infinity, 0);
    this.firstIn.fill(-1);
    let entry = 0;
    rows.forEach((from, to) => {
      for (let at = start[from]!; at < start[from + 1]!; at++) {
        if (!gone[this.column[at]!]) this.put(entry++, to, this.column[at]!, this.value[at]!);
      }
      this.start.push(entry);
    });
  }

  private put(entry: number, row: number, column: number, value: number): void {
    this.row[entry] = row;
    this.column[entry] = column;
    this.value[entry] = value;
    this.nextIn[entry] = this.firstIn[column]!;
    this.firstIn[column] = entry;
  }

  private reserve(entries: number): void {
    if (entries <= this.column.length) return;
    const grown = <T extends Int32Array | Float64Array>(old: T, fresh: T): T => (fresh.set(old), fresh);
    this.column = grown(this.column, new Int32Array(2 * entries));
    this.value = grown(this.value, new Float64Array(2 * entries));
    this.row = grown(this.row, new Int32Array(2 * entries));
    this.nextIn = grown(this.nextIn, new Int32Array(2 * entries));
  }
}
