// biome-ignore lint/style/noRestrictedImports: this is what the rest of the app uses in its place
import { pathOf } from '@otterbot/shared';

// On loopback the session cookie reaches every local server, so it counts only beside this token.
const NAME = 'session';

export const readToken = () => localStorage.getItem(NAME) || undefined;
export const keepToken = (token: string) => localStorage.setItem(NAME, token);

/** The address of a call for a link, an image, a frame or a WebSocket, none of which can send a header. */
export const linkTo: typeof pathOf = (endpoint, input) =>
  pathOf(endpoint, { ...input, query: { ...(input as { query?: object }).query, session: readToken() } });
