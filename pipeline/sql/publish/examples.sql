-- One row per rule, with the six commonest words that it touched. None is offensive.
with touched as (
    select distinct rule, word, count
    from changes
    left join scale using (word)
    anti join (from flags where category is not null) using (word)
    where rule <> 'slang'

    union all
    select 'slang', word, count from corrected where slang and not offensive
)

select rule, list(word order by count desc nulls last, word)[:6] from touched group by rule
