import type { PassiveNode } from '../../game/tree-data';
import type { Art } from './art';
import { Camera } from './camera';
import type { Feedback } from './draw/feedback';
import {
  boxAround,
  boxInTree,
  boxOfSize,
  encloses,
  grown,
  toTree,
  type Box,
  type Point,
  type Size,
  type Viewpoint,
} from './geometry';
import { layoutOf } from './layout';
import { subjectOf, type Scene } from './scene';
import { Surface } from './surface';

/** Fitting stops at these zooms: a short route keeps its surroundings, and one passive can be read. */
const ROUTE_ZOOM = 0.19;
const READABLE_ZOOM = 0.36;
/** The share of the tree's width that a backdrop leaves out on each side. */
const BACKDROP_CROP = 0.2;

/** The pixels that things are fitted into, clear of the controls and with room for names. */
function frameOf({ width, height }: Size): Box {
  const side = Math.min(72, 0.06 * width);
  return {
    left: side,
    top: Math.min(64, height / 4),
    right: width - side,
    bottom: height - Math.min(52, height / 4),
  };
}

export interface StageListener {
  onPaint(scene: Scene): void;
  onRest(view: Viewpoint, size: Size): void;
}

/**
 * A tree that can be panned and zoomed, outside React. While the picture is at rest, the element's
 * `data-viewpoint` holds its "x y zoom", for styles and for tools that drive the page.
 */
export class Stage {
  private readonly surface: Surface;
  private readonly camera: Camera;
  private readonly resizes: ResizeObserver;
  private density = devicePixelRatio;
  private size: Size;
  private art: Art = {};
  /** The view is still the one fitted to the route, so it follows the route and the window. */
  private fitting = true;

  constructor(
    readonly element: HTMLElement,
    private shown: Scene,
    listener: StageListener,
  ) {
    this.size = { width: element.clientWidth, height: element.clientHeight };
    this.surface = new Surface(element, {
      onMove: () => delete element.dataset.viewpoint,
      onPaint: listener.onPaint,
      onRest: (view) => {
        if (this.camera.gliding) return;
        element.dataset.viewpoint = `${view.x} ${view.y} ${view.k}`;
        listener.onRest(view, this.size);
      },
    });
    this.camera = new Camera(element, (view, byHand) => {
      if (byHand) this.fitting = false;
      this.surface.moveTo(view);
      // Moving the window to another screen changes the density and nothing else.
      if (devicePixelRatio !== this.density) this.resize();
    });
    this.surface.show(shown, this.art);
    this.resizes = new ResizeObserver(() => this.resize());
    this.resizes.observe(element);
  }

  get scene(): Scene {
    return this.shown;
  }

  show(scene: Scene): void {
    const newTree = scene.tree !== this.shown.tree;
    this.shown = scene;
    this.surface.show(scene, this.art);
    if (newTree) this.camera.setLimits(layoutOf(scene.tree).bounds, frameOf(this.size));
  }

  showArt(art: Art): void {
    this.art = art;
    this.surface.show(this.shown, art);
  }

  showFeedback(feedback: Feedback): void {
    this.surface.showFeedback(feedback);
  }

  fitRoute(glide = true): void {
    const { bounds } = layoutOf(this.shown.tree);
    const backdrop = grown(bounds, -BACKDROP_CROP * (bounds.right - bounds.left));
    this.camera.fit(this.shown.backdrop ? backdrop : boxAround(subjectOf(this.shown)), ROUTE_ZOOM, glide);
    this.fitting = true;
  }

  /** Fits the route again if some of it is out of sight, unless the player has chosen this view. */
  followRoute(): void {
    if (this.fitting && !this.sees(subjectOf(this.shown))) this.fitRoute();
  }

  sees(nodes: readonly PassiveNode[]): boolean {
    return encloses(boxInTree(this.camera.view, boxOfSize(this.size)), boxAround(nodes));
  }

  fitNodes(nodes: readonly PassiveNode[]): void {
    if (nodes.length === 0) return;
    this.fitting = false;
    this.camera.fit(boxAround(nodes), READABLE_ZOOM, true);
  }

  /** Pans, if it must, so that a passive is not hidden by whatever lies below `floor` pixels. */
  revealAbove(node: PassiveNode, floor: number): void {
    this.fitting = false;
    this.camera.reveal(node, { ...boxOfSize(this.size), bottom: floor });
  }

  zoomBy(factor: number): void {
    this.fitting = false;
    this.camera.zoomBy(factor);
  }

  panBy(pixels: Point): void {
    this.fitting = false;
    this.camera.panBy(pixels);
  }

  /** The passive under a pixel, or the nearest within `slack` pixels. */
  nodeAt(pixel: Point, slack: number): PassiveNode | undefined {
    const { view } = this.camera;
    return layoutOf(this.shown.tree).nodeAt(toTree(view, pixel), slack / view.k);
  }

  destroy(): void {
    this.resizes.disconnect();
    this.camera.destroy();
    this.surface.destroy();
  }

  private resize(): void {
    this.size = { width: this.element.clientWidth, height: this.element.clientHeight };
    this.density = devicePixelRatio;
    this.camera.setLimits(layoutOf(this.shown.tree).bounds, frameOf(this.size));
    if (this.fitting) this.fitRoute(false);
    this.surface.resize(this.size, this.density);
  }
}
