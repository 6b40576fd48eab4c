import { blankCanvas } from './draw/canvas';
import { Pen } from './draw/pen';
import { boxOfSize, grown, type Box, type Point, type Size, type Viewpoint } from './geometry';

type Draw = (pen: Pen) => void;

/**
 * One canvas on the page. It is handed finished bitmaps rather than drawn on, because without a GPU
 * Chromium copies a 2D canvas again in every frame, whether or not it has changed.
 */
export class Pane {
  readonly canvas = document.createElement('canvas');
  private readonly easel = blankCanvas({ width: 1, height: 1 });
  private density = 1;

  /** All of it, in CSS pixels. */
  get pixels(): Box {
    const { width, height } = this.easel.canvas;
    return boxOfSize({ width: width / this.density, height: height / this.density });
  }

  resize(size: Size, density: number): void {
    this.density = density;
    const device = { width: Math.round(size.width * density), height: Math.round(size.height * density) };
    Object.assign(this.easel.canvas, device);
    Object.assign(this.canvas, device);
    Object.assign(this.canvas.style, { width: `${this.pixels.right}px`, height: `${this.pixels.bottom}px` });
  }

  paint(view: Viewpoint, draw: Draw): void {
    this.paintPart(this.pixels, view, draw);
    this.present();
  }

  /** Shifts the picture by whole device pixels, and paints only the strips that this uncovers. */
  scroll({ x, y }: Point, view: Viewpoint, draw: Draw): void {
    const { pixels, density } = this;
    this.easel.drawImage(this.canvas, Math.round(x * density), Math.round(y * density));
    const side = x > 0 ? { ...pixels, right: x } : { ...pixels, left: pixels.right + x };
    const rest = x > 0 ? { ...pixels, left: x } : { ...pixels, right: side.left };
    const end = y > 0 ? { ...rest, bottom: y } : { ...rest, top: pixels.bottom + y };
    for (const strip of [side, end]) this.paintPart(strip, view, draw);
    this.present();
  }

  private paintPart(box: Box, view: Viewpoint, draw: Draw): void {
    const { easel, density } = this;
    const device = (length: number) => Math.round(length * density);
    const [left, top] = [device(box.left), device(box.top)];
    const [width, height] = [device(box.right) - left, device(box.bottom) - top];
    if (width <= 0 || height <= 0) return;
    easel.save();
    easel.beginPath();
    easel.rect(left, top, width, height);
    easel.clip();
    draw(new Pen(easel, view, grown(box, 1), density));
    easel.restore();
  }

  /** This also leaves the easel blank. */
  private present(): void {
    this.canvas
      .getContext('bitmaprenderer')
      ?.transferFromImageBitmap(this.easel.canvas.transferToImageBitmap());
  }
}
