-- One row per inflected form and base form of it, where either has a length that the build needs.
select distinct word, lemma, lemma in (select word from folded where role = 'norms') as lemma_in_norms
from folded
where word <> lemma and playable(word) and playable(lemma)
