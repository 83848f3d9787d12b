/** Events on the document, by which the isolated world speaks to the timer count in the page's own. */
export const WATCH = 'otterbot:watch';
/** Cancelled if a counted timer is still to fire. */
export const ASK = 'otterbot:ask';
