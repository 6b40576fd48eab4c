import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { practiceGame } from '../../testing/games';
import { allocated, buildWith, item, passivesOfKind, skill } from '../../testing/loadout';
import { openInStores } from '../../testing/planner';
import TotalsPanel from './TotalsPanel';

const gauge = (name: string) => screen.getByRole('group', { name });

it('closes an attribute shortfall in one click', async () => {
  const nodes = allocated(...passivesOfKind('attribute').slice(0, 6));
  openInStores(practiceGame(), buildWith({ nodes, gear: [item('helmet', 'Sturdy Circlet')] }));
  render(<TotalsPanel />);
  expect(gauge('Intelligence')).toHaveTextContent(/7 17 short.*24 needed for Sturdy Circlet/);
  await userEvent.click(screen.getByRole('button', { name: 'Set 4 travel nodes to close the shortfall' }));
  expect(gauge('Intelligence')).toHaveTextContent(/^Intelligence 27 24 needed/);
  expect(screen.getByRole('list', { name: 'Other' })).toHaveTextContent('+20 to Intelligence');
});

it('shows the Spirit of each weapon set', async () => {
  const gear = [item('weapon1', 'Worn Cudgel'), item('weapon2', 'Worn Mourning Sceptre')];
  openInStores(practiceGame(), buildWith({ level: 20, skills: [skill('Ember Mantle')], gear }));
  render(<TotalsPanel />);
  expect(gauge('Available')).toHaveTextContent(/^Available 30 30 reserved: Ember Mantle 30/);
  await userEvent.click(screen.getByRole('radio', { name: 'Set 2' }));
  expect(gauge('Available')).toHaveTextContent(/^Available 130/);
});
