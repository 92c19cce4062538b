"""English, which needs more than a grammar file can say: it is judged by ear, and knows names."""
