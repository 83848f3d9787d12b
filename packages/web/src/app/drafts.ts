import { createStore } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

/** What the owner has typed and not yet sent or saved, by key. It lasts as long as the tab. */
export function createDrafts() {
  return createStore(
    persist<Record<string, unknown>>(() => ({}), {
      name: 'drafts',
      storage: createJSONStorage(() => sessionStorage),
    }),
  );
}
