// What the network check's two pods run. They only connect, and send nothing.

const PORT = 8000;
/** The one port that every node listens on. */
const KUBELET_PORT = 10250;
/** Some network plug-ins fence a pod only a moment after it starts. */
export const MAX_LAG_MS = 10_000;

/** Listens, and says whether it has any interface but loopback. */
export const TARGET = `
const isLinked = Object.values(os.networkInterfaces()).flat().some(({ internal }) => !internal);
net.createServer((socket) => socket.destroy()).listen(${PORT}, () => console.log(isLinked));
process.stdin.on('end', () => process.exit()).resume();`;

/**
 * Given the target's address and then those of its own node, it calls until it reaches neither three times running.
 * It says when it last got through, and to which. Where the policy drops in silence, a refusal came from the node.
 */
export const CALLER = `
const [target, ...node] = process.argv.slice(1);
const call = (host, port) => new Promise((resolve) => {
  const socket = net.connect({ host, port, timeout: 1000 });
  for (const event of ['connect', 'timeout', 'error']) socket.on(event, (error) => resolve(error?.code ?? event, socket.destroy()));
});
async function reach() {
  const [atTarget, ...atNode] = await Promise.all([call(target, ${PORT}), ...node.map((host) => call(host, ${KUBELET_PORT}))]);
  if (atTarget === 'connect') return 'pod';
  if (atNode.includes('connect') || (atTarget === 'timeout' && atNode.includes('ECONNREFUSED'))) return 'node';
}
(async () => {
  let [lagMs, last] = [0, 'nothing'];
  for (let failures = 0; failures < 3 && lagMs <= ${MAX_LAG_MS}; await timers.promises.setTimeout(200)) {
    const reached = await reach();
    if (reached) [failures, lagMs, last] = [0, Math.ceil(performance.now()), reached];
    else failures++;
  }
  console.log(lagMs + ' ' + last);
})();`;
