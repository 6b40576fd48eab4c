import type { Work } from '../work';
import type { Row } from './matrix';
import { MOST_ROWS, Simplex } from './simplex';

export interface Columns {
  readonly costs: Float64Array;
  /** Each column lies between 0 and this, which must be finite. */
  readonly uppers: Float64Array;
  /** Tiny extra costs that break ties, which would otherwise stall the simplex method. */
  readonly nudges: Float64Array;
}

const PIVOTS_BETWEEN_BOUNDS = 50;
/** A row goes once it has been slack at this many tidyings in a row. */
const IDLE_LIMIT = 3;
/** How far to follow a ray: enough for any real contradiction to lift the bound past any cutoff. */
const FAR = 1e7;

/**
 * A linear program whose lower bound can be trusted. The simplex method only proposes a price for each row;
 * the bound is worked out afresh from the rows themselves, and holds for any prices at all. Rounding in the
 * method can therefore weaken a bound, but never make a false one.
 */
export class LinearProgram {
  /** No point within the rows costs less. */
  bound = -Infinity;
  /** What each column adds to the bound for each unit that it is raised. */
  readonly margins: Float64Array;
  private readonly simplex: Simplex;
  private rows: { readonly row: Row; lasting: boolean; idle: number }[] = [];
  private readonly retired: Uint8Array;

  constructor(private readonly columns: Columns) {
    const { costs, nudges, uppers } = columns;
    this.simplex = new Simplex(
      costs.map((cost, column) => cost + nudges[column]!),
      uppers,
    );
    this.margins = new Float64Array(costs.length);
    this.retired = new Uint8Array(costs.length);
  }

  /** By column. */
  get values(): Float64Array {
    return this.simplex.value;
  }

  get room(): number {
    return MOST_ROWS - this.rows.length;
  }

  isOpen(column: number): boolean {
    return this.simplex.upper[column]! > 0;
  }

  isRetired(column: number): boolean {
    return this.retired[column] === 1;
  }

  /** Adds as many as there is room for. Unless `lasting`, they are dropped when they stop mattering. */
  add(rows: readonly Row[], lasting: boolean, work: Work): void {
    const fitting = rows.slice(0, this.room);
    this.simplex.reserve(this.rows.length + fitting.length);
    for (const row of fitting) {
      this.simplex.addRow(row);
      this.rows.push({ row, lasting, idle: 0 });
      work.spend(4 * this.rows.length + 6 * row.columns.length);
    }
  }

  /** Takes back a lasting row whose coefficients are all positive. */
  withdraw(row: Row): void {
    const index = this.rows.findIndex((it) => it.row === row);
    this.rows[index]!.lasting = false;
    this.simplex.setBounds(this.simplex.width + index, 0, Infinity);
  }

  /** Holds a column at 0 until it is reopened. */
  close(column: number): void {
    this.simplex.setBounds(column, 0, 0);
  }

  reopen(column: number): void {
    if (!this.retired[column]) this.simplex.setBounds(column, 0, this.columns.uppers[column]!);
  }

  /** Holds a column at 0 for good. */
  retire(column: number): void {
    this.retired[column] = 1;
    this.close(column);
  }

  /** True with the cheapest point in `values`. Stops early once the bound passes `cutoff`. */
  solve(cutoff: number, work: Work): boolean {
    const { simplex } = this;
    for (;;) {
      const result = simplex.solve(PIVOTS_BETWEEN_BOUNDS, work);
      const prices = simplex.reduced.subarray(simplex.width, simplex.width + simplex.height);
      const stuck = typeof result === 'object';
      this.price(stuck ? prices.map((price, row) => price + FAR * result.ray[row]!) : prices, work);
      if (stuck || this.bound > cutoff || work.exhausted) return false;
      if (result === 'solved') return true;
    }
  }

  private price(prices: Float64Array, work: Work): void {
    const { margins } = this;
    const { width, lower, upper, matrix } = this.simplex;
    margins.set(this.columns.costs);
    let bound = 0;
    for (let row = 0; row < prices.length; row++) {
      const price = prices[row]!;
      if (!(price > 0)) continue;
      bound += price * lower[width + row]!;
      for (let entry = matrix.start[row]!; entry < matrix.start[row + 1]!; entry++) {
        margins[matrix.column[entry]!]! -= price * matrix.value[entry]!;
      }
    }
    for (let column = 0; column < width; column++) {
      if (margins[column]! < 0) bound += margins[column]! * upper[column]!;
    }
    work.spend(width + matrix.entries / 2);
    this.bound = bound;
  }

  /** Drops idle rows and retired columns, when there are enough of them to be worth it. */
  tidy(work: Work): void {
    const { simplex, rows } = this;
    rows.forEach((row, index) => (row.idle = simplex.isBasic(simplex.width + index) ? row.idle + 1 : 0));
    const limit = this.room < MOST_ROWS / 8 ? 1 : IDLE_LIMIT;
    const kept = [...rows.keys()].filter((index) => rows[index]!.lasting || rows[index]!.idle < limit);
    if (kept.length > 0.85 * rows.length && limit > 1) return;
    simplex.keepRows(
      kept,
      this.retired.map((retired, column) => (simplex.isBasic(column) ? 0 : retired)),
    );
    this.rows = kept.map((index) => rows[index]!);
    work.spend(kept.length ** 2 + 3 * simplex.matrix.entries + 4 * simplex.width);
  }
}
