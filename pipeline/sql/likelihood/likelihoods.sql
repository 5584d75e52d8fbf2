-- One row per listed word, with its chance of being a day's answer, to six significant digits.
-- Sums are taken over whole numbers, because a sum of doubles varies with the threads.
with weighed as (
    select
        word,
        factor,
        $rule_model and answer and not offensive as favoured,
        1 / (1 + exp((25 - score) / 4)) as by_score,  -- fixed by the file format
        if(answer, 0, (not base)::int + (not familiar)::int + name::int + (not accepted)::int) as faults,
        case
            when favoured then 1
            when $rule_model then pow(chance, $likelihood_temper) * if(name, $likelihood_unfair_factor, 1)
                * if(offensive or not accepted, $likelihood_unlikely_factor, 1)
            when $by_flags then by_score * pow($likelihood_unfair_factor, faults)
                * if(offensive, $likelihood_unlikely_factor, 1)
            else by_score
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
