import { api, pathOf } from '@otterbot/shared';
import { createContext, use } from 'react';

/** The conversation on show, as the API's paths name it. */
export const Place = createContext({ id: '', conversationId: '' });

export function useBlobPath(): (blobId: string, name?: string) => string {
  const place = use(Place);
  return (blobId, name) => pathOf(api.getBlob, { ...place, blobId, query: { name } });
}
