"""What is content in each language, apart from its messages: a folder a language."""
