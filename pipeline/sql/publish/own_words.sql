-- A hash of what each of the user's own files gave these lists, so that `diff` can tell when one changed.
-- The file's own hash would differ with its format and encoding, and a corpus may be too large to read twice.
with given as (
    select source, word as entry from listings
    union
    select 'own_corpus', word || ' ' || count from scale
)

select
    source,
    sha256(string_agg(entry, chr(10) order by entry)) as words_sha256
from given
where starts_with(source, 'own_')
group by source
