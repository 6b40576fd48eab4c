import { workerData } from 'tinypool';
import { examine } from '../../formats/agent/examine';
import { withLinks } from '../../formats/agent/links';
import type { Report } from '../../plan/report';
import { readGame } from '../data/read-game';
import type { Job } from './checkers';

const game = readGame(workerData as string);

export default async function check({ input, site, ...options }: Job): Promise<Report> {
  const examined = await examine('request', input, game, options);
  return site === undefined ? examined.report : withLinks(examined, game.data, site);
}
