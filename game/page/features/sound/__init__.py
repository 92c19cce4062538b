"""Music, cues, vibration, speech and the tab's title."""
