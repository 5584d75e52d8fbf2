-- One row per inflected form and its base form (ROSES, ROSE), if either has a length that we need.
select distinct word, lemma, lemma in (select word from folded where role = 'norms') as lemma_in_norms
from folded
where word <> lemma and playable(word) and playable(lemma)
