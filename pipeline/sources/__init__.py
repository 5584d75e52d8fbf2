"""Reading the sources: word lists, Hunspell dictionaries, corpora, judgements and overrides."""
