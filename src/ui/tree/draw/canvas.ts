import type { Size } from '../geometry';

export type Context = OffscreenCanvasRenderingContext2D;

export function blankCanvas({ width, height }: Size): Context {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}
