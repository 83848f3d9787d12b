// A conversation's id says how it is held, so the many places that have only the id can tell.

/** A tool call made through the API, which is a conversation of its own. */
export const DIRECT = 'direct';
/** Held through OpenAI's protocol. */
export const SERVED = 'served';

export const isDirect = (conversationId: string) => conversationId.startsWith(`${DIRECT}_`);
export const isServed = (conversationId: string) => conversationId.startsWith(`${SERVED}_`);
