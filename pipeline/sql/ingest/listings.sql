-- One row per word, per source that holds it, per role that the source plays in this build.
with folded as materialized (
    select fold(word) as word, source, tag from entries
)

select distinct word, role, source, tag
from folded
join parts using (source)
where list_contains($lengths, length(word)) and playable(word)
