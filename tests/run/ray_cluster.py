"""A Ray cluster on loopback: a head without CPUs, and two nodes.

It prints its address. The line "kill" ends a node, and the end of its input ends the cluster.
Run it, and whatever joins it, with the environment of test_cluster.py.
"""

import sys

from ray._private.node import Node
from ray.cluster_utils import Cluster

# The dashboard's process asks cloud metadata addresses where it runs, even with usage statistics
# off and the dashboard excluded. Nothing here needs it.
Node.start_api_server = lambda *arguments, **more: None

LOCAL = {"node_ip_address": "127.0.0.1", "object_store_memory": 80 * 2**20}
QUICK_TO_NOTICE = {"health_check_period_ms": 500, "health_check_initial_delay_ms": 0}

if __name__ == "__main__":
    cluster = Cluster()
    try:
        cluster.add_node(
            num_cpus=0,
            include_dashboard=False,
            no_monitor=True,
            _system_config=QUICK_TO_NOTICE | {"enable_metrics_collection": False},
            **LOCAL,
        )
        nodes = [cluster.add_node(num_cpus=1, **LOCAL) for _ in range(2)]
        print(cluster.address, flush=True)
        for _ in sys.stdin:
            cluster.remove_node(nodes.pop(), allow_graceful=False)
    finally:
        cluster.shutdown()
