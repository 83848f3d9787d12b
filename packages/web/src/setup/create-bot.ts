import { idFromName, type NewAgent } from '@otterbot/shared';
import { useLocation } from 'wouter';
import { useApp } from '../app/app.ts';
import { useAction } from '../app/hooks.ts';
import { chatPath } from '../app/paths.ts';

type Unnamed = Omit<NewAgent, 'id'>;

/** Creates a bot under a free id made from its name, and opens its chat. */
export function useCreateBot(describe: () => Unnamed | Promise<Unnamed>) {
  const { queries } = useApp();
  const [, navigate] = useLocation();
  return useAction(
    async (client) => {
      const bot = await describe();
      const taken = (await client.listAgents()).items.map(({ id }) => id);
      const { id } = await client.createAgent({ body: { ...bot, id: idFromName(bot.name, taken) } });
      await queries.invalidateQueries({ queryKey: ['listAgents'] });
      navigate(chatPath(id));
    },
    { inline: true },
  );
}
