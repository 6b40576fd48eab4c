import type { Art } from './art';
import { contextOf } from './draw/canvas';
import { drawFeedback, isBlank, NO_FEEDBACK, type Feedback } from './draw/feedback';
import { Pen } from './draw/pen';
import { drawTree } from './draw/tree';
import { boxInTree, boxOfSize, encloses, grown, type Box, type Size, type Viewpoint } from './geometry';
import type { Scene } from './scene';

/** CSS pixels painted beyond each edge, for a pan to uncover. */
const MARGIN = 160;
/** Milliseconds without movement after which a gesture counts as over. */
const REST = 120;
/** How far the bitmap is stretched during a zoom before it is painted again. */
const MOST_STRETCH = 2;
/** During a zoom, a painting is followed by this many times its own duration without one. */
const PAUSE_PER_PAINTING = 7;

/**
 * The two canvases: the tree, and the feedback above it. They are painted on demand, at most once a
 * frame. A gesture only moves the finished bitmaps with a CSS transform, which costs this thread nothing.
 */
export class Surface {
  private readonly layer = document.createElement('div');
  private readonly tree = contextOf(document.createElement('canvas'));
  private readonly overlay = contextOf(document.createElement('canvas'));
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
    const width = Math.round((size.width + 2 * MARGIN) * this.density);
    const height = Math.round((size.height + 2 * MARGIN) * this.density);
    for (const { canvas } of [this.tree, this.overlay]) {
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, {
        width: `${width / this.density}px`,
        height: `${height / this.density}px`,
      });
    }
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

  private get pixels(): Box {
    const { width, height } = this.tree.canvas;
    return boxOfSize({ width: width / this.density, height: height / this.density });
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
    const wanted = { k: view.k, x: this.snapped(view.x + MARGIN), y: this.snapped(view.y + MARGIN) };
    if (!painted) return this.paintAll(wanted, scene);
    const covered = encloses(boxInTree(painted, this.pixels), boxInTree(view, boxOfSize(this.size)));
    if (view.k === painted.k) return covered ? painted : this.scroll(painted, wanted, scene);
    const poor = !covered || view.k / painted.k > MOST_STRETCH;
    return resting || (poor && performance.now() > this.pausedUntil) ? this.paintAll(wanted, scene) : painted;
  }

  private paintAll(view: Viewpoint, scene: Scene): Viewpoint {
    const start = performance.now();
    this.paint(this.tree, view, this.pixels, (pen) => drawTree(pen, scene, this.art));
    // The browser turns the drawing into pixels after this frame's script, and that is most of the cost.
    this.pausedUntil = Infinity;
    setTimeout(() => {
      const now = performance.now();
      this.pausedUntil = now + PAUSE_PER_PAINTING * (now - start);
    });
    return view;
  }

  /** Shifts what is already painted, and paints only the strips that this uncovers. */
  private scroll(from: Viewpoint, to: Viewpoint, scene: Scene): Viewpoint {
    const { tree, pixels, density } = this;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (Math.abs(dx) >= pixels.right || Math.abs(dy) >= pixels.bottom) return this.paintAll(to, scene);
    tree.globalCompositeOperation = 'copy';
    tree.drawImage(tree.canvas, Math.round(dx * density), Math.round(dy * density));
    tree.globalCompositeOperation = 'source-over';
    const strips = [
      dx > 0 ? { ...pixels, right: dx } : { ...pixels, left: pixels.right + dx },
      dy > 0 ? { ...pixels, bottom: dy } : { ...pixels, top: pixels.bottom + dy },
    ];
    for (const strip of strips.filter(({ left, top, right, bottom }) => left < right && top < bottom)) {
      this.paint(tree, to, strip, (pen) => drawTree(pen, scene, this.art));
    }
    return to;
  }

  private paintFeedback(view: Viewpoint, scene: Scene): void {
    this.feedbackStale = false;
    this.overlay.canvas.hidden = isBlank(this.feedback);
    if (this.overlay.canvas.hidden) return;
    this.paint(this.overlay, view, this.pixels, (pen) => drawFeedback(pen, scene, this.feedback));
  }

  private paint(
    context: CanvasRenderingContext2D,
    view: Viewpoint,
    box: Box,
    draw: (pen: Pen) => void,
  ): void {
    const device = (length: number) => Math.round(length * this.density);
    const [left, top] = [device(box.left), device(box.top)];
    const rectangle = [left, top, device(box.right) - left, device(box.bottom) - top] as const;
    context.save();
    context.clearRect(...rectangle);
    context.beginPath();
    context.rect(...rectangle);
    context.clip();
    draw(new Pen(context, view, grown(box, 1), this.density));
    context.restore();
  }
}
