-- One row per letter, with its occurrences in the whole corpus, each weighted by its word's count.
-- wordfreq cannot tell ß from ss, so it gives twins such as maße and masse one count. Here they
-- share it, or their letters would be counted twice.
with twins as (
    select word, count, replace(word, 'ß', 'ss') as plain
    from corpus
    where $twins and contains(replace(word, 'ß', 'ss'), 'ss')
),

shares as (
    select word, count // count(distinct word) over (partition by plain) as count from twins
    union all
    select word, count from corpus where not ($twins and contains(replace(word, 'ß', 'ss'), 'ss'))
),

occurrences as (
    select unnest(split(word, '')) as letter, count
    from shares
    where playable(word)
),

totals as (
    select letter, sum(count) as count from occurrences group by letter
)

select letter, coalesce(count, 0)::decimal(38, 0) as count
from (select unnest(split($alphabet, '')) as letter)
left join totals using (letter)
