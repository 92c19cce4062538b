"""SDP in the shapes that browsers write it."""

HIDDEN = "1f4712db-ea17-4bcf-a596-105139dfd8bf.local"
CHROMIUM = ("Zx+9", "q7Lw/0aKd3PzR8vYt2NcU+5e")
FIREFOX = ("9f3c01ab", "5d41402abc4b2a76b9719d911017c592")


def description(hosts=("192.168.1.23",), credentials=CHROMIUM, seed=0, more=()):
    lines = ["v=0", "m=application 9 UDP/DTLS/SCTP webrtc-datachannel"]
    lines += [f"a=candidate:{n} 1 udp 2122260223 {host} {50000 + n} typ host" for n, host in enumerate(hosts)]
    lines += more
    lines += ["a=ice-ufrag:" + credentials[0], "a=ice-pwd:" + credentials[1]]
    lines.append("a=fingerprint:sha-256 " + ":".join([f"{(seed + 37 * n) % 256:02X}" for n in range(32)]))
    return "\r\n".join(lines) + "\r\n"
