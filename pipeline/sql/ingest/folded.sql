-- One row per entry of a source, per role that it plays, spelt in the game's alphabet (é as e).
-- `stems` adds base forms for the dictionary's stems that the lemma table lacks.
with played as (
    from entries join parts using (source)
    union all by name
    select *, 'lemmas' as role from stems
)

select
    fold(word) as word, role, source, tag,
    if(role = 'lemmas', fold(lemma), null) as lemma,
    nfc_normalize(played.word) as spelling,
    role = 'dictionary' and played.word = played.lemma as is_stem
from played
