/** The address of a WebSocket at a path of the server's. */
export const socketUrl = (path: string) => `${location.origin.replace(/^http/, 'ws')}${path}`;
