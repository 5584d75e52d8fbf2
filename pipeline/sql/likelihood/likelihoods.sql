-- One row per listed word, with its chance of being a day's answer, to six significant digits.
-- Sums are taken over whole numbers, because a sum of doubles varies with the threads.
with weighted as (
    select
        word,
        factor,
        chance,
        $rule_model and answer and not offensive as on_list,
        $rule_model and (answer or played) and not offensive as favoured,
        -- The curve is fixed by the file format. A function word is kept from the top.
        1 / (1 + exp((25 - if(function_word and $by_flags, least(score, 50), score)) / 4)) as by_score,
        if(answer or played, 0, (not base)::int + (not familiar)::int + name::int + (not accepted)::int) as faults,
        case
            when $rule_model then pow(chance, $likelihood_temper) * if(name, $likelihood_unfair_factor, 1)
                * if(offensive or not accepted, $likelihood_unlikely_factor, 1)
            when $by_flags then by_score * pow($likelihood_unfair_factor, faults)
                * if(offensive, $likelihood_unlikely_factor, 1)
            else by_score
        end as outsider,  -- its weight if it is not on the answer list
        greatest(outsider * 1e18, 1)::hugeint as units
    from corrected
    left join predictions using (word)
),

totals as (
    select
        coalesce(nullif(count(*) filter (on_list), 0), count(*) filter (favoured)) as answers,
        sum(units) filter (not on_list) as outsiders
    from weighted
),

-- The answer list splits `answer_share` of the probability equally, and the other words split the
-- rest by weight. A past daily answer gets as much as a listed one, on top of those two shares.
shared as (
    select
        word, chance, outsider,
        greatest(
            if(favoured, $likelihood_answer_share / answers, (1 - $likelihood_answer_share) * units / outsiders)
                * factor * 1e24,
            1
        )::hugeint as units
    from weighted, totals
)

select
    word,
    printf('%.6g', units / sum(units) over ()) as likelihood,
    -- For editor/traits.sql. They are rounded because the last digits vary between machines.
    printf('%.6g', chance)::double as chance,
    printf('%.6g', outsider)::double as outsider
from shared
