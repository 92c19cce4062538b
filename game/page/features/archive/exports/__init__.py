"""Games as files to keep and share."""
