import type { Art } from './art';
import { drawFeedback, isBlank, NO_FEEDBACK, type Feedback } from './draw/feedback';
import { drawTree } from './draw/tree';
import { boxInTree, boxOfSize, encloses, type Size, type Viewpoint } from './geometry';
import { Pane } from './pane';
import type { Scene } from './scene';

/** CSS pixels painted beyond each edge, for a pan to uncover. */
const MARGIN = 160;
/** The share of the margin behind a pan that is given up for more ahead of it. */
const LOOK_AHEAD = 0.9;
/** Milliseconds without movement after which a gesture counts as over. */
const REST = 140;
/** How far the bitmap is stretched during a zoom before it is painted again. */
const MOST_STRETCH = 2;
/** Milliseconds of painting that each step of a zoom pays for. */
const ALLOWANCE = 0.75;

/**
 * The two canvases: the tree, and the feedback above it. They are painted on demand, at most once a
 * frame. A gesture only moves the finished bitmaps with a CSS transform, which costs this thread little.
 */
export class Surface {
  private readonly tree = new Pane();
  private readonly overlay = new Pane();
  private size: Size = { width: 0, height: 0 };
  private view?: Viewpoint;
  private scene?: Scene;
  private art: Art = {};
  private feedback = NO_FEEDBACK;

  private frame?: number;
  private restTimer?: number;
  /** Milliseconds spent painting during this gesture that its steps have yet to pay for. */
  private debt = 0;

  constructor(
    parent: HTMLElement,
    /** `resting` means that the picture is still, sharp and up to date. */
    private readonly onFrame: (resting: boolean) => void,
  ) {
    parent.append(this.tree.canvas, this.overlay.canvas);
  }

  resize(size: Size, density: number): void {
    this.size = size;
    const padded = { width: size.width + 2 * MARGIN, height: size.height + 2 * MARGIN };
    for (const pane of [this.tree, this.overlay]) pane.resize(padded, density);
    // The old pictures no longer fit, and the next frame would be too late to hide that.
    this.paintFrame();
  }

  show(scene: Scene, art: Art): void {
    if (scene === this.scene && art === this.art) return;
    this.scene = scene;
    this.art = art;
    this.tree.painted = this.overlay.painted = undefined;
    this.requestFrame();
  }

  showFeedback(feedback: Feedback): void {
    this.feedback = feedback;
    this.overlay.painted = undefined;
    this.requestFrame();
  }

  moveTo(view: Viewpoint): void {
    this.view = view;
    this.debt = Math.max(0, this.debt - ALLOWANCE);
    this.requestFrame();
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      this.restTimer = undefined;
      this.requestFrame();
    }, REST);
  }

  destroy(): void {
    clearTimeout(this.restTimer);
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    for (const { canvas } of [this.tree, this.overlay]) canvas.remove();
  }

  private requestFrame(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.paintFrame();
    });
  }

  private paintFrame(): void {
    const { view, scene } = this;
    if (!view || !scene || this.size.width === 0) return;
    const resting = this.restTimer === undefined;
    this.paintTree(view, scene, resting);
    this.paintFeedback(scene, resting);
    for (const pane of [this.tree, this.overlay]) pane.align(view);
    if (resting) this.debt = 0;
    this.onFrame(resting);
  }

  /** Paints as little as will show `view`. */
  private paintTree(view: Viewpoint, scene: Scene, resting: boolean): void {
    const { tree } = this;
    const { painted } = tree;
    const centred = { k: view.k, x: tree.snapped(view.x + MARGIN), y: tree.snapped(view.y + MARGIN) };
    if (!painted) return this.paintAll(centred, scene);
    const covered = encloses(boxInTree(painted, tree.pixels), boxInTree(view, boxOfSize(this.size)));
    if (view.k === painted.k) {
      if (!covered) this.scroll(painted, centred, scene);
      return;
    }
    const poor = !covered || view.k / painted.k > MOST_STRETCH;
    if (resting || (poor && this.debt === 0)) this.paintAll(centred, scene);
  }

  private paintAll(view: Viewpoint, scene: Scene): void {
    const start = performance.now();
    this.tree.paint(view, (pen) => drawTree(pen, scene, this.art));
    this.debt = performance.now() - start;
  }

  /** Goes past `centred`, since a pan tends to carry on the way it was going. */
  private scroll(from: Viewpoint, centred: Viewpoint, scene: Scene): void {
    const ahead = (shift: number) =>
      shift + this.tree.snapped(LOOK_AHEAD * Math.max(-MARGIN, Math.min(MARGIN, shift)));
    const by = { x: ahead(centred.x - from.x), y: ahead(centred.y - from.y) };
    const to = { k: from.k, x: from.x + by.x, y: from.y + by.y };
    this.tree.scroll(by, to, (pen) => drawTree(pen, scene, this.art));
  }

  private paintFeedback(scene: Scene, resting: boolean): void {
    const { overlay, feedback } = this;
    const view = this.tree.painted;
    if (!view || view === overlay.painted) return;
    // Search hits are what a pan is looking for. A preview can wait for the gesture to end.
    if (overlay.painted && !resting && feedback.hits.length === 0) return;
    const blank = isBlank(feedback);
    overlay.canvas.toggleAttribute('hidden', blank);
    if (!blank) overlay.paint(view, (pen) => drawFeedback(pen, scene, feedback));
  }
}
