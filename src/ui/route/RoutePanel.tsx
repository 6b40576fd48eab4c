import { Attributes } from './Attributes';
import { Avoided } from './Avoided';
import { Changes } from './Changes';
import { LevellingOrder } from './LevellingOrder';
import { Optimise } from './Optimise';
import { Targets } from './Targets';

/** The route in words: what it is for, what it costs, and the order to take it in. */
export default function RoutePanel() {
  return (
    <>
      <Optimise />
      <Targets />
      <Avoided />
      <Changes />
      <Attributes />
      <LevellingOrder />
    </>
  );
}
