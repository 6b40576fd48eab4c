import {
  createLucideIcon,
  FlaskRound,
  Footprints,
  Gem,
  Hand,
  Shield,
  Shirt,
  Sparkle,
  Sword,
  type LucideIcon,
} from 'lucide-react';
import type { SlotKind } from '../../game/catalogue-classes';

const drawn = (name: string, d: string): LucideIcon => createLucideIcon(name, [['path', { d, key: name }]]);

export const SLOT_ICONS: Readonly<Record<SlotKind, LucideIcon>> = {
  weapon: Sword,
  offhand: Shield,
  helmet: drawn('helmet', 'M4 19v-8a8 8 0 0 1 16 0v8l-6 3v-8l3-1v-2H7v2l3 1v8zM12 3v5'),
  body: Shirt,
  gloves: Hand,
  boots: Footprints,
  amulet: drawn('amulet', 'M4 3c0 6 4 9 8 10 4-1 8-4 8-10M12 13l3.5 4.5L12 22l-3.5-4.5z'),
  ring: drawn('ring', 'M12 8a7 7 0 1 0 0 14 7 7 0 0 0 0-14L8 4l2-2h4l2 2z'),
  belt: drawn('belt', 'M8 9H2v6h6M16 9h6v6h-6M8 7h8v10H8zM12 12h4'),
  flask: FlaskRound,
  charm: Sparkle,
  jewel: Gem,
};
