-- One row per rule, with the six commonest words that it touched and that anyone may read.
-- Each of the slang rule's words is from a profanity list, so it has no examples.
with touched as (
    select distinct rule, word, count
    from changes
    left join scale using (word)
    where rule <> 'slang'

    union all
    select 'name', word, count from corrected where name

    union all
    select 'fair', word, count from corrected where fair
),

unprintable as (
    select word from flags where offensive or sensitive
    union
    select word from corrected where offensive or sensitive or slang
)

select rule, list(word order by count desc nulls last, word)[:6]
from touched
anti join unprintable using (word)
group by rule
