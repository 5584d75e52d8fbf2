-- One row per entry of a source, folded, per role that the source plays in this build.
-- The dictionary's `stems` stand in where the lemma table has no entry.
with played as (
    from entries join parts using (source)
    union all by name
    select *, 'lemmas' as role from stems
)

select fold(word) as word, role, source, tag, if(role = 'lemmas', fold(lemma), null) as lemma
from played
