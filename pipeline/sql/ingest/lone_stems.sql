-- One row per stem of the dictionary that no lemma table holds, as it is spelt.
with cast_entries as (
    select word, lemma, source, role from entries join parts using (source)
)

select distinct word, source
from cast_entries
anti join (from cast_entries where role = 'lemmas') using (word)
where role = 'dictionary' and word = lemma
