import { expect, it } from 'vitest';
import { planParameter } from './plan-parameter';

const PLAN = '{"mods":["+#% to Fire Resistance"],"name":"Élan & co"}';

it.each([
  ['encodeURIComponent', `plan=${encodeURIComponent(PLAN)}`],
  ['a form encoder', new URLSearchParams({ rules: 'hardcore', plan: PLAN, attempt: '2' }).toString()],
  ['a hand that left the plus alone', `plan=${encodeURIComponent(PLAN).replace('%2B', '+')}`],
])('reads JSON encoded by %s', (_, query) => {
  expect(planParameter(`http://127.0.0.1/agent/validate?${query}`)).toBe(PLAN);
});

it('keeps the plus signs of standard base64', () => {
  expect(planParameter('http://127.0.0.1/?plan=eyJ+fQ==')).toBe('eyJ+fQ==');
});

it('keeps a percent sign that encodes nothing', () => {
  expect(planParameter('http://127.0.0.1/?plan=%7B10%%20more')).toBe('{10% more');
});

it.each(['', '?plan=', '?myplan=x'])('finds no plan in "%s"', (query) => {
  expect(planParameter(`http://127.0.0.1/${query}`)).toBeUndefined();
});
