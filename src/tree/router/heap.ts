/** A binary min-heap of integers. An item may be pushed again with a lower key; callers skip the stale one. */
export class Heap {
  private readonly items: number[] = [];
  private readonly keys: number[] = [];
  size = 0;

  get lowestKey(): number {
    return this.size > 0 ? this.keys[0]! : Infinity;
  }

  clear(): void {
    this.size = 0;
  }

  push(item: number, key: number): void {
    const { items, keys } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (keys[parent]! <= key) break;
      items[at] = items[parent]!;
      keys[at] = keys[parent]!;
      at = parent;
    }
    items[at] = item;
    keys[at] = key;
  }

  pop(): number {
    const { items, keys } = this;
    const top = items[0]!;
    const size = --this.size;
    const key = keys[size]!;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1]! < keys[child]!) child++;
      if (keys[child]! >= key) break;
      items[at] = items[child]!;
      keys[at] = keys[child]!;
      at = child;
    }
    items[at] = items[size]!;
    keys[at] = key;
    return top;
  }
}
