// A CNI plug-in, chained after `ptp`. It stands in for Calico or Cilium, as far as a policy that denies everything.
import { execFileSync } from 'node:child_process';
import { json } from 'node:stream/consumers';
import { ADMIN_CONFIG, NODE, NODE_OPEN, UNENFORCED } from './places.ts';

const { CNI_COMMAND, CNI_ARGS = '', CNI_NETNS } = process.env;
const inPod = (command: string) => execFileSync('nsenter', [`--net=${CNI_NETNS}`, ...command.split(' ')]);

const { K8S_POD_NAMESPACE: namespace, K8S_POD_NAME: name } = Object.fromEntries(
  CNI_ARGS.split(';').map((pair) => pair.split('=')),
);

function rules(): string[] {
  const drop = ['INPUT -i eth0 -j DROP', 'OUTPUT -o eth0 -j DROP'];
  const node = [`INPUT -s ${NODE.address} -j ACCEPT`, `OUTPUT -d ${NODE.address} -j ACCEPT`];
  const kubelet = 'OUTPUT -p tcp --dport 10250 -j REJECT --reject-with tcp-reset';
  if (namespace === NODE_OPEN.whole) return [...node, ...drop];
  return namespace === NODE_OPEN.butKubelet ? [kubelet, ...node, ...drop] : drop;
}

function isDenied(): boolean {
  if (namespace === UNENFORCED) return false;
  const get = (path: string) =>
    JSON.parse(String(execFileSync('kubectl', ['--kubeconfig', ADMIN_CONFIG, 'get', '--raw', path])));
  const { labels = {} } = get(`/api/v1/namespaces/${namespace}/pods/${name}`).metadata;
  const policies: { spec: { podSelector: { matchLabels?: object }; egress?: object } }[] = get(
    `/apis/networking.k8s.io/v1/namespaces/${namespace}/networkpolicies`,
  ).items;
  return policies.some(
    ({ spec: { podSelector, egress } }) =>
      !egress && Object.entries(podSelector.matchLabels ?? {}).every(([key, value]) => labels[key] === value),
  );
}

const config = (await json(process.stdin)) as { prevResult: object; unplug?: boolean };
if (CNI_COMMAND === 'ADD') {
  if (config.unplug) inPod('ip link delete eth0');
  else if (isDenied()) for (const rule of rules()) inPod(`iptables-legacy -A ${rule}`);
  console.log(JSON.stringify(config.prevResult));
}
