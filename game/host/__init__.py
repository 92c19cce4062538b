"""The authority: rules, seats and secrets. Runs in Pyodide, in the host's worker."""
