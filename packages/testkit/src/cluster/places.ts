import { homedir } from 'node:os';
import { join } from 'node:path';

/** Kept between runs: the programs and the images. */
export const CACHE = join(homedir(), '.cache/otterbot-tests/kubernetes');
export const TOOLS = join(CACHE, 'tools/bin');
export const IMAGES = join(CACHE, 'images');

/** These exist only within the cluster's namespaces. */
export const STATE = '/var/lib/cluster';
export const ADMIN_CONFIG = join(STATE, 'admin.kubeconfig');
export const NODE = { name: 'node', address: '10.200.0.1' };
/** The first address of the services' range, where a pod expects the API server. */
export const API_ADDRESS = '10.96.0.1';

/** The network plug-in accepts the policies of this namespace and does not enforce them. */
export const UNENFORCED = 'unenforced';
/** In these it leaves a pod's own node open: all of it, and all but the kubelet, which refuses. */
export const NODE_OPEN = { whole: 'node-open', butKubelet: 'node-open-but-kubelet' };
/** A runtime class whose pods have only loopback, as under gVisor with `--network=none`. */
export const NO_NETWORK = 'no-network';
