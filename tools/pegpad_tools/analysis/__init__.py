"""`pegpad analyse`: the handheld's coach, with a PC's time."""
