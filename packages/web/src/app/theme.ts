import { createStore } from 'zustand';
import { persist } from 'zustand/middleware';

export type Theme = 'system' | 'light' | 'dark';

/** The owner's choice of theme, kept in this browser and shared by its tabs. */
export function createTheme() {
  const store = createStore(persist<{ theme: Theme }>(() => ({ theme: 'system' }), { name: 'theme' }));
  const apply = () => document.documentElement.setAttribute('data-theme', store.getState().theme);
  store.subscribe(apply);
  addEventListener('storage', () => void store.persist.rehydrate());
  apply();
  return store;
}
