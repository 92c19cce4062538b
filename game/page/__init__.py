"""What every player sees and touches. Runs on MicroPython."""
