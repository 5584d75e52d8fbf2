-- One row for a corpus file: its unreadable counts, whether a row "total" sums the others, and the
-- rows skipped as unplayable or tagged. Frequencies are rounded, so their total is only close.
select
    sum(bad),
    count(*) > 2 and abs(2 * sum(count) filter (word = 'total') - sum(count))
        <= if($scale is null, 0, sum(count) // 1000),
    sum(rows) filter (not playable(word) and not is_tagged(word)),
    sum(rows) filter (is_tagged(word))
from corpus
where shard = $shard
