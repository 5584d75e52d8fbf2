-- One row per word, per source of counts other than the corpus, per role that the source plays.
with folded as materialized (
    select fold(word) as word, source, count from counted
)

select word, role, source, sum(count)::bigint as count
from folded
join parts using (source)
where (list_contains($lengths, length(word)) or word in (select twin from twins)) and playable(word) and count > 0
group by word, role, source
