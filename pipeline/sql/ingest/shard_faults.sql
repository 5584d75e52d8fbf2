-- One row, for one shard: its unreadable counts, its unplayable rows, and whether it has a total.
select
    sum(bad),
    sum(rows) filter (not playable(word)),
    count(*) > 2 and 2 * sum(count) filter (word = 'total') = sum(count)
from corpus
where shard = $shard
