"""From the folders of game/languages/ to what a page and a host download. docs/languages.md explains both ends."""
