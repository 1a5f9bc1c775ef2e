"""The stepping player: its data, script and saved page."""
