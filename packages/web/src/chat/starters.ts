import { type AgentSummary, TEMPLATES } from '@otterbot/shared';

const FOR_ANY_BOT = ['What can you do for me?', 'What is in your working folder?'];

const BY_TEMPLATE: Record<string, string[]> = {
  lead: ['What can you do for me?', 'Help me plan next week. Ask me what you need to know.'],
  researcher: ['Compare heat pumps with gas boilers, with sources', 'What is new in SQLite this year?'],
  operator: [
    'Open wikipedia.org and sum up today’s featured article',
    'What can you do on a website for me?',
  ],
  coder: ['Explain the code in your working folder', 'Write a script that finds duplicate files'],
  bookkeeper: ['Make me a sheet for tracking expenses', 'List the invoices in your folder, with totals'],
};

/** First messages to offer, suited to the template that the bot's role came from. */
export function startersFor({ role }: AgentSummary): string[] {
  const template = TEMPLATES.find((each) => each.role === role);
  return (template && BY_TEMPLATE[template.id]) ?? FOR_ANY_BOT;
}
