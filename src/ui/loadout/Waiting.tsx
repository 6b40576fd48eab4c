import { Hint, Section } from '../kit/Section';

export const WaitingHint = () => <Hint>Waiting for the gem and item data…</Hint>;

/** A panel's place while the catalogues are on their way. */
export const Waiting = ({ title }: { title: string }) => (
  <Section title={title}>
    <WaitingHint />
  </Section>
);
