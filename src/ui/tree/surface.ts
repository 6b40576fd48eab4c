import type { Art } from './art';
import { drawFeedback, isBlank, NO_FEEDBACK, type Feedback } from './draw/feedback';
import { drawTree } from './draw/tree';
import { boxInTree, boxOfSize, encloses, type Size, type Viewpoint } from './geometry';
import { Pane } from './pane';
import type { Scene } from './scene';

/** CSS pixels painted beyond each edge, for a pan to uncover. */
const MARGIN = 160;
/** The share of the margin behind a pan that is given up for more ahead of it. */
const LOOK_AHEAD = 0.75;
/** Milliseconds without movement after which a gesture counts as over. */
const REST = 120;
/** How far the bitmap is stretched during a zoom before it is painted again. */
const MOST_STRETCH = 2;
/** During a zoom, a painting is followed by this many times its own duration without one. */
const PAUSE_PER_PAINTING = 7;

/**
 * The two canvases: the tree, and the feedback above it. They are painted on demand, at most once a
 * frame. A gesture only moves the finished bitmaps with a CSS transform, which costs this thread little.
 */
export class Surface {
  private readonly layer = document.createElement('div');
  private readonly tree = new Pane();
  private readonly overlay = new Pane();
  private size: Size = { width: 0, height: 0 };
  private density = 1;
  private view?: Viewpoint;
  private scene?: Scene;
  private art: Art = {};
  private feedback = NO_FEEDBACK;

  /** What the bitmaps show, in their own pixels. */
  private painted?: Viewpoint;
  private feedbackStale = false;
  private frame?: number;
  private restTimer?: number;
  private pausedUntil = 0;

  constructor(
    parent: HTMLElement,
    /** `resting` means that the picture is still, sharp and up to date. */
    private readonly onFrame: (resting: boolean) => void,
  ) {
    this.layer.append(this.tree.canvas, this.overlay.canvas);
    parent.append(this.layer);
  }

  resize(size: Size, density: number): void {
    this.size = size;
    this.density = density;
    const padded = { width: size.width + 2 * MARGIN, height: size.height + 2 * MARGIN };
    for (const pane of [this.tree, this.overlay]) pane.resize(padded, density);
    this.painted = undefined;
    // Resizing wipes a canvas, and the next frame would be too late to hide that.
    this.paintFrame();
  }

  show(scene: Scene, art: Art): void {
    if (scene === this.scene && art === this.art) return;
    this.scene = scene;
    this.art = art;
    this.painted = undefined;
    this.requestFrame();
  }

  showFeedback(feedback: Feedback): void {
    this.feedback = feedback;
    this.feedbackStale = true;
    this.requestFrame();
  }

  moveTo(view: Viewpoint): void {
    this.view = view;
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
    this.layer.remove();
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
    const painted = this.bitmapFor(view, scene, resting);
    if (this.feedbackStale || painted !== this.painted) this.paintFeedback(painted, scene);
    this.painted = painted;

    const stretch = view.k / painted.k;
    const [x, y] = [view.x - painted.x * stretch, view.y - painted.y * stretch].map((it) => this.snapped(it));
    this.layer.style.transform = `translate(${x}px, ${y}px) scale(${stretch})`;
    this.onFrame(resting);
  }

  /** To whole device pixels, between which a bitmap would blur. */
  private snapped(length: number): number {
    return Math.round(length * this.density) / this.density;
  }

  /** Paints as little as will show `view`. */
  private bitmapFor(view: Viewpoint, scene: Scene, resting: boolean): Viewpoint {
    const { painted } = this;
    const centred = { k: view.k, x: this.snapped(view.x + MARGIN), y: this.snapped(view.y + MARGIN) };
    if (!painted) return this.paintAll(centred, scene);
    const covered = encloses(boxInTree(painted, this.tree.pixels), boxInTree(view, boxOfSize(this.size)));
    if (view.k === painted.k) return covered ? painted : this.scroll(painted, centred, scene);
    const poor = !covered || view.k / painted.k > MOST_STRETCH;
    return resting || (poor && performance.now() > this.pausedUntil)
      ? this.paintAll(centred, scene)
      : painted;
  }

  private paintAll(view: Viewpoint, scene: Scene): Viewpoint {
    const start = performance.now();
    this.tree.paint(view, (pen) => drawTree(pen, scene, this.art));
    const end = performance.now();
    this.pausedUntil = end + PAUSE_PER_PAINTING * (end - start);
    return view;
  }

  /** Goes past `centred`, since a pan tends to carry on the way it was going. */
  private scroll(from: Viewpoint, centred: Viewpoint, scene: Scene): Viewpoint {
    const ahead = (shift: number) =>
      shift + this.snapped(LOOK_AHEAD * Math.max(-MARGIN, Math.min(MARGIN, shift)));
    const by = { x: ahead(centred.x - from.x), y: ahead(centred.y - from.y) };
    const to = { k: from.k, x: from.x + by.x, y: from.y + by.y };
    this.tree.scroll(by, to, (pen) => drawTree(pen, scene, this.art));
    return to;
  }

  private paintFeedback(view: Viewpoint, scene: Scene): void {
    this.feedbackStale = false;
    this.overlay.canvas.hidden = isBlank(this.feedback);
    if (!this.overlay.canvas.hidden)
      this.overlay.paint(view, (pen) => drawFeedback(pen, scene, this.feedback));
  }
}
