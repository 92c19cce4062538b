"""Finished games: gallery/ keeps them and exports/ makes files of them. Both stand on saved/."""
