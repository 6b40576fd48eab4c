import type { Work } from '../work';
import { Inverse } from './inverse';
import { Matrix, type Row } from './matrix';

/** Bounds the memory of the inverse, at about 40 MB. */
export const MOST_ROWS = 1500;

const PRIMAL_TOLERANCE = 1e-7;
const DUAL_TOLERANCE = 1e-9;
const SMALLEST_PIVOT = 1e-6;
const NONBASIC = -1;

/**
 * The dual simplex method for `minimise costs × columns`, each column between 0 and its upper bound. Rows
 * may come and go and bounds may change between calls, and it carries on from where it was.
 * Variable `width + i` is the value of row `i`, and its reduced cost is that row's dual price.
 */
export class Simplex {
  readonly width: number;
  readonly matrix: Matrix;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly value: Float64Array;
  readonly reduced: Float64Array;
  private readonly inverse = new Inverse();
  private readonly basic: number[] = [];
  private readonly position: Int32Array;
  /** The way that a nonbasic variable may move: 1 up, -1 down, 0 not at all. */
  private readonly freedom: Int8Array;
  /** How fast each reduced cost falls in the current step, for the variables listed in `touched`. */
  private readonly rate: Float64Array;
  private readonly touched: Int32Array;
  private readonly isTouched: Uint8Array;
  private touchedCount = 0;

  /** No cost may be negative. */
  constructor(costs: ArrayLike<number>, uppers: ArrayLike<number>) {
    this.width = costs.length;
    const variables = this.width + MOST_ROWS;
    this.matrix = new Matrix(this.width);
    this.lower = new Float64Array(variables);
    this.upper = new Float64Array(variables).fill(Infinity);
    this.value = new Float64Array(variables);
    this.reduced = new Float64Array(variables);
    this.position = new Int32Array(variables).fill(NONBASIC);
    this.freedom = new Int8Array(variables).fill(1);
    this.rate = new Float64Array(variables);
    this.touched = new Int32Array(variables);
    this.isTouched = new Uint8Array(variables);
    this.upper.set(uppers);
    this.reduced.set(costs);
  }

  get height(): number {
    return this.basic.length;
  }

  isBasic(variable: number): boolean {
    return this.position[variable] !== NONBASIC;
  }

  reserve(rows: number): void {
    this.inverse.reserve(rows);
  }

  addRow(row: Row): void {
    const positions: number[] = [];
    const coefficients: number[] = [];
    let value = 0;
    for (let at = 0; at < row.columns.length; at++) {
      const column = row.columns[at]!;
      const coefficient = row.coefficients?.[at] ?? 1;
      value += coefficient * this.value[column]!;
      if (!this.isBasic(column)) continue;
      positions.push(this.position[column]!);
      coefficients.push(coefficient);
    }
    const variable = this.width + this.height;
    this.matrix.add(row);
    this.inverse.extend(positions, coefficients);
    this.position[variable] = this.basic.push(variable) - 1;
    this.lower[variable] = row.atLeast;
    this.value[variable] = value;
    this.reduced[variable] = this.freedom[variable] = 0;
  }

  /** Drops the other rows, which must be basic, and the `gone` columns, which must be nonbasic at 0. */
  keepRows(rows: readonly number[], gone: Uint8Array): void {
    const { width, basic } = this;
    const renamed = new Int32Array(this.height).fill(-1);
    rows.forEach((from, to) => {
      renamed[from] = to;
      for (const array of [this.lower, this.value, this.reduced, this.freedom, this.position]) {
        array[width + to] = array[width + from]!;
      }
    });
    const positions = [...basic.keys()].filter(
      (at) => basic[at]! < width || renamed[basic[at]! - width]! >= 0,
    );
    positions.forEach((from, to) => {
      basic[to] = basic[from]! < width ? basic[from]! : width + renamed[basic[from]! - width]!;
      this.position[basic[to]!] = to;
    });
    basic.length = positions.length;
    this.inverse.keep(rows, positions);
    this.matrix.keep(rows, gone);
  }

  setBounds(variable: number, lower: number, upper: number): void {
    this.lower[variable] = lower;
    this.upper[variable] = upper;
    if (this.isBasic(variable)) return;
    const atUpper = this.reduced[variable]! < 0 && upper < Infinity;
    this.freedom[variable] = lower === upper ? 0 : atUpper ? -1 : 1;
    const change = (atUpper ? upper : lower) - this.value[variable]!;
    if (change === 0) return;
    this.buildColumn(variable);
    this.move(variable, change);
  }

  /**
   * Takes up to `pivots` steps, each of which raises the bound that the dual prices give. If no point meets
   * the rows, answers with the direction in which the prices can rise without end.
   */
  solve(pivots: number, work: Work): 'solved' | 'unfinished' | { ray: Float64Array } {
    for (let left = pivots; left > 0; left--) {
      const position = this.leavingPosition();
      if (position < 0) return 'solved';
      const leaving = this.basic[position]!;
      const rising = this.value[leaving]! < this.lower[leaving]! ? 1 : -1;
      const entries = this.findRates(position, rising);
      const entering = this.enteringVariable();
      if (entering < 0)
        return { ray: this.rate.slice(this.width, this.width + this.height).map((it) => -it) };
      const columns = this.pivot(position, entering, rising);
      const { row, column } = this.inverse;
      work.spend(
        (5 + columns / 2) * this.height + entries + 2 * this.touchedCount + row.count * column.count,
      );
    }
    return 'unfinished';
  }

  /** Steepest edge: the basic variable that is furthest out of bounds for the length of its row. */
  private leavingPosition(): number {
    const { basic, value, lower, upper } = this;
    const { lengths } = this.inverse;
    let best = -1;
    let steepest = 0;
    for (let at = 0; at < basic.length; at++) {
      const variable = basic[at]!;
      const fault = Math.max(lower[variable]! - value[variable]!, value[variable]! - upper[variable]!);
      if (fault <= PRIMAL_TOLERANCE) continue;
      const steepness = (fault * fault) / Math.max(lengths[at]!, DUAL_TOLERANCE);
      if (steepness <= steepest) continue;
      steepest = steepness;
      best = at;
    }
    return best;
  }

  /** Answers with the number of entries read. */
  private findRates(position: number, rising: number): number {
    const { rate, touched, isTouched, inverse } = this;
    const { start, column, value } = this.matrix;
    for (let at = 0; at < this.touchedCount; at++) rate[touched[at]!] = isTouched[touched[at]!] = 0;
    inverse.readRow(position);
    let count = 0;
    let entries = 0;
    for (let at = 0; at < inverse.row.count; at++) {
      const row = inverse.row.places[at]!;
      const factor = rising * inverse.row.values[row]!;
      rate[this.width + row] = factor;
      touched[count++] = this.width + row;
      const end = start[row + 1]!;
      entries += end - start[row]!;
      for (let entry = start[row]!; entry < end; entry++) {
        const variable = column[entry]!;
        rate[variable]! -= factor * value[entry]!;
        if (isTouched[variable]) continue;
        isTouched[variable] = 1;
        touched[count++] = variable;
      }
    }
    this.touchedCount = count;
    return entries;
  }

  /** Harris's ratio test: of the variables whose reduced cost reaches 0 about first, the steadiest pivot. */
  private enteringVariable(): number {
    const { rate, reduced, freedom, touched, touchedCount } = this;
    let longest = Infinity;
    for (let at = 0; at < touchedCount; at++) {
      const variable = touched[at]!;
      const speed = freedom[variable]! * rate[variable]!;
      if (speed < SMALLEST_PIVOT) continue;
      longest = Math.min(
        longest,
        (Math.max(0, freedom[variable]! * reduced[variable]!) + DUAL_TOLERANCE) / speed,
      );
    }
    let best = -1;
    let fastest = SMALLEST_PIVOT;
    for (let at = 0; at < touchedCount; at++) {
      const variable = touched[at]!;
      const speed = freedom[variable]! * rate[variable]!;
      if (speed < fastest || freedom[variable]! * reduced[variable]! > longest * speed) continue;
      fastest = speed;
      best = variable;
    }
    return best;
  }

  /** Answers with the number of the inverse's columns read. */
  private pivot(position: number, entering: number, rising: number): number {
    const { rate, reduced, touched, lower, upper, value } = this;
    const leaving = this.basic[position]!;
    const step = Math.max(0, reduced[entering]! / rate[entering]!);
    for (let at = 0; at < this.touchedCount; at++) reduced[touched[at]!]! -= step * rate[touched[at]!]!;
    reduced[entering] = 0;
    reduced[leaving] = rising * step;

    const bound = rising > 0 ? lower[leaving]! : upper[leaving]!;
    const columns = this.buildColumn(entering);
    this.move(entering, (value[leaving]! - bound) / this.inverse.column.values[position]!);
    value[leaving] = bound;
    this.inverse.pivot(position);

    this.basic[position] = entering;
    this.position[entering] = position;
    this.position[leaving] = NONBASIC;
    this.freedom[entering] = 0;
    this.freedom[leaving] = lower[leaving] === upper[leaving] ? 0 : rising;
    return columns;
  }

  private buildColumn(variable: number): number {
    const { inverse, matrix } = this;
    let columns = 0;
    inverse.clearColumn();
    if (variable >= this.width) inverse.addColumn(variable - this.width, -1);
    for (let entry = matrix.firstIn[variable] ?? -1; entry >= 0; entry = matrix.nextIn[entry]!) {
      const row = matrix.row[entry]!;
      const position = this.position[this.width + row]!;
      // A row that is basic has a unit column in the inverse.
      if (position !== NONBASIC) inverse.column.values[position]! -= matrix.value[entry]!;
      else {
        inverse.addColumn(row, matrix.value[entry]!);
        columns++;
      }
    }
    inverse.column.index(this.height);
    return columns;
  }

  /** Changes the nonbasic variable whose column was last built, and the basic ones with it. */
  private move(variable: number, change: number): void {
    const { values, places, count } = this.inverse.column;
    for (let at = 0; at < count; at++) this.value[this.basic[places[at]!]!]! -= change * values[places[at]!]!;
    this.value[variable]! += change;
  }
}
