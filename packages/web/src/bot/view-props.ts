import type { AgentSummary } from '@otterbot/shared';

export interface BotViewProps {
  bot: AgentSummary;
  /** The last part of /bots/BOT/VIEW/ITEM. */
  item?: string;
}
