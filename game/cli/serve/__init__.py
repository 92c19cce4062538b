"""The local server: the site, a PeerJS broker and a relay. It holds no game logic."""
