-- One row per word and flag that something speaks to. A judgement beats a rule.
with voices as (
    select word, flag, value, 'judged:' || reason as ground, reason as category, 0 as turn
    from judgements
    join traits using (word)
    -- Whoever brings an answer list knows their own players best.
    where not ($own_answers and word in (select word from listings where role = 'answers')
        and flag in ('familiar', 'name'))

    union all by name from taboos
    union all by name select *, 'base' as flag from bases
    union all by name select *, 'familiar' as flag from familiars
    union all by name select *, 'name' as flag from proper_names
)

select *
from voices
qualify row_number() over (partition by word, flag order by turn nulls last, ground) = 1
