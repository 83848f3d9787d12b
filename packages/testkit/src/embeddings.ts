import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { sendJson } from './model/deliver.ts';
import { listen } from './ports.ts';

export type Embed = (text: string, model: string) => ArrayLike<number> | Promise<ArrayLike<number>>;

/** A loopback server that answers as OpenAI's `/embeddings` does. If `embed` throws, it answers 400. */
export async function startEmbeddings(embed: Embed) {
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      if (request.url !== '/v1/embeddings') throw new Error(`Invalid URL (${request.url})`);
      const { input, model } = (await json(request)) as { input: string[]; model: string };
      const vectors = await Promise.all(input.map((text) => embed(text, model)));
      const data = vectors.map((vector, index) => ({
        object: 'embedding',
        index,
        embedding: Array.from(vector),
      }));
      sendJson(response, 200, { object: 'list', model, data, usage: { prompt_tokens: 1, total_tokens: 1 } });
    } catch (error) {
      sendJson(response, 400, { error: { message: (error as Error).message } });
    }
  });
  const port = await listen(server);
  return {
    url: `http://127.0.0.1:${port}/v1`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
