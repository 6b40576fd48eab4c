/** Entries smaller than this are rounding noise, and keeping them would make every update dense. */
const NOISE = 1e-10;

/** A vector that also lists where it is not zero. */
class SparseVector {
  values = new Float64Array(0);
  places = new Int32Array(0);
  count = 0;

  resize(capacity: number): void {
    this.values = new Float64Array(capacity);
    this.places = new Int32Array(capacity);
  }

  /** Lists the first `size` values that are not noise. */
  index(size: number): void {
    const { values, places } = this;
    let count = 0;
    for (let at = 0; at < size; at++) if (Math.abs(values[at]!) > NOISE) places[count++] = at;
    this.count = count;
  }
}

/**
 * The inverse of a simplex basis, kept whole. A routing basis has some hundreds of rows and a mostly empty
 * inverse, so updating only what is not zero is as quick as a factorisation and far simpler.
 */
export class Inverse {
  size = 0;
  /** The squared length of each position's row, for steepest-edge pricing. */
  lengths = new Float64Array(0);
  /** The last results of `readRow` (by constraint) and of `addColumn` (by position). */
  readonly row = new SparseVector();
  readonly column = new SparseVector();
  /** By `constraint * stride + position`. */
  private cells = new Float64Array(0);
  private stride = 0;

  reserve(size: number): void {
    if (size <= this.stride) return;
    // An odd stride keeps a row's cells out of one another's cache sets.
    const stride = Math.ceil(size * 1.5) | 1;
    const cells = new Float64Array(stride * stride);
    for (let at = 0; at < this.size; at++) {
      cells.set(this.cells.subarray(at * this.stride, at * this.stride + this.size), at * stride);
    }
    const lengths = new Float64Array(stride);
    lengths.set(this.lengths);
    this.cells = cells;
    this.stride = stride;
    this.lengths = lengths;
    this.row.resize(stride);
    this.column.resize(stride);
  }

  /** Adds a constraint whose own slack is basic, given its coefficients on the basic variables. */
  extend(positions: readonly number[], coefficients: readonly number[]): void {
    this.reserve(this.size + 1);
    const { cells, stride } = this;
    const last = this.size++;
    let length = 1;
    for (let base = 0; base < last * stride; base += stride) {
      let sum = 0;
      for (let at = 0; at < positions.length; at++) sum += coefficients[at]! * cells[base + positions[at]!]!;
      cells[base + last] = sum;
      length += sum * sum;
    }
    cells.fill(0, last * stride, last * stride + last);
    cells[last * stride + last] = -1;
    this.lengths[last] = length;
  }

  /** Keeps only these constraints and positions, both ascending. The others' slacks must be basic. */
  keep(constraints: readonly number[], positions: readonly number[]): void {
    const { cells, stride, lengths } = this;
    this.size = constraints.length;
    constraints.forEach((from, to) => {
      for (let at = 0; at < positions.length; at++) {
        cells[to * stride + at] = cells[from * stride + positions[at]!]!;
      }
    });
    positions.forEach((from, to) => (lengths[to] = lengths[from]!));
  }

  readRow(position: number): void {
    const { cells, stride, size } = this;
    const { values } = this.row;
    for (let at = 0; at < size; at++) values[at] = cells[at * stride + position]!;
    this.row.index(size);
  }

  clearColumn(): void {
    this.column.values.fill(0, 0, this.size);
  }

  addColumn(constraint: number, factor: number): void {
    const { cells, size } = this;
    const { values } = this.column;
    const base = constraint * this.stride;
    for (let at = 0; at < size; at++) values[at]! += factor * cells[base + at]!;
  }

  /** Swaps the variable whose `column` was last built into `position`, whose `row` was last read. */
  pivot(position: number): void {
    const { cells, stride, lengths, row } = this;
    const { values, places, count } = this.column;
    const pivot = values[position]!;
    let ownLength = 0;
    for (let i = 0; i < row.count; i++) {
      const base = row.places[i]! * stride;
      const scaled = row.values[row.places[i]!]! / pivot;
      for (let k = 0; k < count; k++) {
        const at = places[k]!;
        const before = cells[base + at]!;
        const after = before - values[at]! * scaled;
        cells[base + at] = after;
        lengths[at]! += after * after - before * before;
      }
      cells[base + position] = scaled;
      ownLength += scaled * scaled;
    }
    lengths[position] = ownLength;
  }
}
