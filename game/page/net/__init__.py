"""The conversation with a host: dialling, redialling, framing and requests in flight."""
