-- One row: the kept words, those of them with a count, and the answers that the dictionary lacks.
select
    count(*),
    count(count),
    list(word order by word)
        filter (answer and word not in (select word from listings where role = 'dictionary'))
from scores
