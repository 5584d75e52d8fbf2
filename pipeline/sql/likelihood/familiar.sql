-- One row per word that a player can be expected to know, and would not mind as an answer.
-- `export` takes these first: the likelihood alone puts NAIAD above OWNED.
select word
from corrected
join features using (word)
where answer or vouched_for or (
    (everyday or inflection and not ends_s)
    and recent + 2.5 >= $likelihood_familiar_zipf
    and not features.slang
)
