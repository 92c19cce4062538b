"""Every language but English. What is particular to one is data: see docs/matching.md."""
