"""`python -m tests.browser.closed_network COMMAND...` runs a command in a network namespace of its own.

WebRTC tries every interface that it can find, so browsers are given a network with nothing else on it.
Where there are no namespaces, the ordinary network serves.
"""

import os
import shutil
import subprocess
import sys

ADDRESS = "10.99.0.1"
MARK = "BORROWED_STROKES_NETWORK"

# IPv6 addresses would come a second or two late, and Chromium drops its downloads when an address comes.
STEADY = "addrgenmode none"
# With loopback alone, Chromium gathers no candidates.
_SET_UP = f"""
ip link set lo up
ip link add near type veth peer name far
ip address add {ADDRESS}/24 dev near
ip link set near {STEADY}
ip link set far {STEADY}
ip link set near up
ip link set far up
ip route add default dev near
exec "$@"
"""


def main(command):
    os.environ["PATH"] += os.pathsep + "/usr/sbin"
    if sys.platform == "linux" and shutil.which("unshare") and shutil.which("ip"):
        unshare = ["unshare", "-n" if os.geteuid() == 0 else "-rn"]
        if subprocess.run([*unshare, "true"], check=False).returncode == 0:
            os.execvpe(
                "unshare", [*unshare, "sh", "-ec", _SET_UP, "sh", *command], {**os.environ, MARK: "closed"}
            )
    print(
        "No network namespace can be made here, so browsers will use the ordinary network.", file=sys.stderr
    )
    sys.exit(subprocess.run(command, env={**os.environ, MARK: "ordinary"}, check=False).returncode)


if __name__ == "__main__":
    main(sys.argv[1:])
