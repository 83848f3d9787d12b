import { Message } from '@otterbot/shared';
import type { StoredMessage } from './stored-message.ts';

export const publicMessage = (message: StoredMessage): Message => Message.parse(message);
