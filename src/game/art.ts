import type { NodeId } from './tree-data';

/** Beside `nodes.json`. It is always there, and lists no sheets when the data has no art. */
export const ART_FILE = 'art.json';

/** Pixels within a sheet. */
export type Frame = readonly [x: number, y: number, width: number, height: number];

export interface Sheet {
  /** Relative to `ART_FILE`. */
  readonly file: string;
  /** Pixels per tree unit. */
  readonly scale: number;
  readonly frames: Readonly<Record<string, Frame>>;
}

/** The emblem behind a cluster, which lights up when one of `nodes` is allocated. */
export interface Mastery {
  readonly x: number;
  readonly y: number;
  readonly frame: string;
  readonly nodes: readonly NodeId[];
}

export const SHARED_SHEETS = [
  'frames',
  'icons',
  'dimIcons',
  'jewels',
  'masteries',
  'dimMasteries',
  'ring',
] as const;
export type SheetName = (typeof SHARED_SHEETS)[number];

export interface ArtData {
  readonly sheets: Readonly<Partial<Record<SheetName, Sheet>>>;
  /** By class name. */
  readonly portraits: Readonly<Record<string, Sheet>>;
  readonly masteries: readonly Mastery[];
}

export const ICON_SIZES = ['normal', 'notable', 'keystone'] as const;
export type IconSize = (typeof ICON_SIZES)[number];

/** `icon` is a position in `TreeData.icons`. */
export const iconFrame = (size: IconSize, icon: number): string => `${size}:${icon}`;

/** `position` is the ascendancy's, or 0 for the class itself. */
export const portraitFrame = (position: number): string => `Class${position}`;
