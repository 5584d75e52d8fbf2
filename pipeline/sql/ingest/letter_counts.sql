-- One row per letter, with its occurrences in the whole corpus, each weighted by its word's count.
with occurrences as (
    select unnest(split(word, '')) as letter, count
    from corpus
    where playable(word)
),

totals as (
    select letter, sum(count) as count from occurrences group by letter
)

select letter, coalesce(count, 0)::decimal(38, 0) as count
from (select unnest(split($alphabet, '')) as letter)
left join totals using (letter)
