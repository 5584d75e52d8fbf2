-- One row per word that has a written form. A judgement of it wins, and then the dictionary.
-- A word that a judgement accepts is written as that judgement spells it.
with ruled as (
    select word, if(in_dictionary, written, coalesce(accepted.spelling, written)) as written
    from written
    full join (select word, spelling from judgements where flag = 'accepted' and value) as accepted using (word)
)

select
    word,
    coalesce(spelling, written) as written,
    if(spelling <> coalesce(written, word), 'judged:' || reason, null) as written_ground
from ruled
full join (select word, spelling, reason from judgements where flag = 'written') using (word)
