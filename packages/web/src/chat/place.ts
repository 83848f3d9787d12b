import { api } from '@otterbot/shared';
import { createContext, use } from 'react';
import { linkTo } from '../app/credential.ts';

/** The conversation on show, as the API's paths name it. */
export const Place = createContext({ id: '', conversationId: '' });

export function useBlobPath(): (blobId: string, name?: string) => string {
  const place = use(Place);
  return (blobId, name) => linkTo(api.getBlob, { ...place, blobId, query: { name } });
}
