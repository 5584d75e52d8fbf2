-- Adds to `corpus` one row per spelling in `shard`.
-- It groups first and cleans afterwards, since a corpus has far fewer spellings than rows.
insert into corpus
with numbered as (
    select word, read_number(count, $scale, $decimal_mark) as number
    from shard
    where is_filled(word, count)
)

select
    $shard,
    case when playable(word) then word else fold(tidy(word)) end,
    sum(number),
    count(*),
    count(*) - count(number)
from numbered
group by word
