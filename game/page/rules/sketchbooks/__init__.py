"""The screens of Sketchbooks, the table game."""
