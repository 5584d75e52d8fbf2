-- One row per word and flag that a rule or a judgement (raw/judgements) decides. Judgements win.
with candidates as (
    select word, flag, value, 'judged:' || reason as ground, reason as category, 0 as turn
    from judgements
    join traits using (word)
    -- No judgement makes one of the user's own --answers unfamiliar or a name: the user knows best.
    where not ($own_answers and word in (select word from listings where role = 'answers')
        and flag in ('familiar', 'name'))

    union all by name from taboos
    union all by name select *, 'base' as flag from bases
    union all by name select *, 'familiar' as flag from familiars
    union all by name select *, 'name' as flag from proper_names
    union all by name select word, 'child' as flag, true as value, 'listed' as ground from traits where easy
),

own as (
    from candidates
    qualify row_number() over (partition by word, flag order by turn nulls last, ground) = 1
),

-- COLOUR is as familiar as COLOR, and TUMOUR as sensitive as TUMOR, unless it has its own judgement.
borrowed as (
    select twins.word, flag, value, 'twin:' || twin as ground, category
    from twins
    join own on own.word = twin
    anti join (from own where value or turn = 0) as settled on settled.word = twins.word and settled.flag = own.flag
    where value and flag not in ('base', 'name')
)

from borrowed
union all by name
from own anti join borrowed using (word, flag)
