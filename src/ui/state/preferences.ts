import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { RulesChoice } from '../../plan/review/shipped-rules';

interface Preferences {
  readonly rules: RulesChoice;
}

/** A preference that cannot be kept still holds until the page closes. */
const forgivingStorage = {
  getItem: (key: string) => localStorage.getItem(key),
  removeItem: (key: string) => localStorage.removeItem(key),
  setItem(key: string, value: string) {
    try {
      localStorage.setItem(key, value);
    } catch {
      // The library reports full or blocked storage.
    }
  },
};

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ rules: 'default' }), {
    name: 'poe2-planner:preferences',
    version: 1,
    storage: createJSONStorage(() => forgivingStorage),
  }),
);

export const setRules = (rules: RulesChoice): void => void usePreferences.setState({ rules });
