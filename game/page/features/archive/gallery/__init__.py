"""The past games that this device keeps."""
