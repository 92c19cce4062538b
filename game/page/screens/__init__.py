"""Each screen is a pure function from the model to a tree."""
