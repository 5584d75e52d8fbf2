-- One row, for one shard: its unreadable counts, whether it has a total, and its rows left out.
-- Frequencies are rounded, so their total only comes close to their sum.
select
    sum(bad),
    count(*) > 2 and abs(2 * sum(count) filter (word = 'total') - sum(count))
        <= if($scale is null, 0, sum(count) // 1000),
    sum(rows) filter (not playable(word) and not is_tagged(word)),
    sum(rows) filter (is_tagged(word))
from corpus
where shard = $shard
