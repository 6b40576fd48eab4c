import type { Size } from '../geometry';

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function blankCanvas({ width, height }: Size): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement('canvas'), { width, height }));
}
