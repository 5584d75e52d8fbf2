"""Reading what goes in: source formats, Hunspell, corpus files and override files."""
