-- One row per word and flag that a rule or a judgement (raw/judgements) decides. Judgements win.
with judged as (
    select word, flag, value, 'judged:' || reason as ground, reason as category
    from judgements
    semi join traits using (word)
    where flag not in ('accepted', 'written')
        -- No judgement makes one of the user's own --answers unfamiliar or a name: the user knows best.
        and not ($own_answers and flag in ('familiar', 'name') and word in (select word from traits where answer))
),

ruled as (
    from (
        from taboos
        union all by name select *, 'base' as flag from bases
        union all by name select *, 'familiar' as flag from familiars
        union all by name select *, 'name' as flag from proper_names
        union all by name select word, 'child' as flag, true as value, 'listed' as ground from traits where easy
    )
    qualify row_number() over (partition by word, flag order by turn, ground) = 1
),

-- COLOUR is as familiar as COLOR, and TUMOUR as sensitive as TUMOR.
borrowed as (
    select twins.word, own.flag, value, 'twin:' || twin as ground, category
    from twins
    join (from judged union all by name from ruled anti join judged using (word, flag)) as own on own.word = twin
    anti join (from ruled where value) as settled on settled.word = twins.word and settled.flag = own.flag
    where value and own.flag not in ('base', 'name')
),

unjudged as (
    from borrowed union all by name from ruled anti join borrowed using (word, flag)
),

-- A judgement is recorded as the ground only where it matters, so that idle ones can be found.
-- Calling a new guess familiar always matters, since it shows that the word was read.
deciding as (
    select judged.*
    from judged
    left join unjudged using (word, flag)
    where judged.value <> (unjudged.value is true)
        or judged.flag = 'familiar' and judged.value and judged.word in (select word from guesses where is_addition)
)

from deciding
union all by name
from unjudged anti join deciding using (word, flag)
