-- One row per day, with its answer's kind: a repeat, from the original answer list, or new.
select
    date,
    word,
    case
        when date > min(date) over (partition by word) then 'repeat'
        when word in (select word from traits where answer) then 'original'
        else 'new'
    end as kind
from days
order by date
