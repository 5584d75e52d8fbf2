"""Readers of the inputs: word lists, dictionaries, lemmas, corpora, judgements and overrides."""
