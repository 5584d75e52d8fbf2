-- One row per stem of the dictionary that no lemma table holds, in its original spelling.
-- A plain list of words (tag '') does not mark its stems, so all of its words count.
with with_roles as (
    select word, tag, lemma, source, role from entries join parts using (source)
)

select distinct word, source
from with_roles
anti join (from with_roles where role = 'lemmas') using (word)
where role = 'dictionary' and (word = lemma or tag = '')
