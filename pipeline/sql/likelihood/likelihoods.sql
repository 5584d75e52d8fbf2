-- One row per listed word, with its chance of being a day's answer, to six significant digits.
-- Sums are taken over whole numbers, because a sum of doubles varies with the threads.
with weighed as (
    select
        word,
        factor,
        $rule_model and answer and not offensive as favoured,
        case
            when not $rule_model then 1 / (1 + exp((25 - score) / 4))  -- fixed by the file format
            when favoured then 1
            else pow(chance, $likelihood_temper)
                * if(offensive or not accepted, $likelihood_unlikely_factor, 1)
        end as weight
    from corrected
    left join predictions using (word)
),

counted as (
    select *, greatest(weight * 1e18, 1)::hugeint as units from weighed
),

-- The answer list shares its part of the mass equally, and the model spreads the rest.
shared as (
    select
        word,
        greatest(
            if(favoured, $likelihood_answer_share, 1 - $likelihood_answer_share)
                * units / sum(units) over (partition by favoured) * factor * 1e24,
            1
        )::hugeint as units
    from counted
)

select word, printf('%.6g', units / sum(units) over ()) as likelihood
from shared
