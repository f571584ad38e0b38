"""What a text says about each mention: its section, subject, assertion and time."""
