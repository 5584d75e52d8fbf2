-- One row per stem of the dictionary that no lemma table holds, as it is spelt.
-- In a plain list of words, any may be a stem.
with cast_entries as (
    select word, tag, lemma, source, role from entries join parts using (source)
)

select distinct word, source
from cast_entries
anti join (from cast_entries where role = 'lemmas') using (word)
where role = 'dictionary' and (word = lemma or tag = '')
