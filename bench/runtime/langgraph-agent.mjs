// The usual LangGraph tool loop with one tool and the SQLite checkpointer, behind just enough of
// Chat Completions for the benchmark's client. It is JavaScript because its imports are not ours.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { tool } from '@langchain/core/tools';
import { MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { ChatOpenAI } from '@langchain/openai';

const [port, baseURL, dataFolder, workingFolder] = process.argv.slice(2);

const read = tool(({ path }) => readFile(join(workingFolder, path), 'utf8'), {
  name: 'read_file',
  description: 'Read a file',
  schema: { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] },
});
const model = new ChatOpenAI({ model: 'scripted', apiKey: 'sk-scripted-model', configuration: { baseURL } });
const modelWithTools = model.bindTools([read]);
const checkpointer = SqliteSaver.fromConnString(join(dataFolder, 'checkpoints.db'));

const graph = new StateGraph(MessagesAnnotation)
  .addNode('agent', async ({ messages }) => ({ messages: [await modelWithTools.invoke(messages)] }))
  .addNode('tools', new ToolNode([read]))
  .addEdge(START, 'agent')
  .addConditionalEdges('agent', toolsCondition)
  .addEdge('tools', 'agent')
  .compile({ checkpointer });

createServer(async (request, response) => {
  if (request.method === 'GET') return response.end();
  const { messages, user } = await json(request);
  const state = await graph.invoke({ messages }, { configurable: { thread_id: user }, recursionLimit: 1000 });
  response.end(JSON.stringify({ choices: [{ message: { content: state.messages.at(-1).content } }] }));
}).listen(Number(port), '127.0.0.1');

process.on('SIGTERM', () => {
  checkpointer.db.close();
  process.exit();
});
