class FakeProbes:
    """Finds the same at each check, at once."""

    def __init__(self, *findings):
        self._findings = findings

    def probe(self, _, listener):
        for finding in self._findings:
            listener(finding)

    def retune(self, network_json):
        self.tuned_to = network_json
