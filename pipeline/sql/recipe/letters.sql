-- One row per letter, scaled linearly from the rarest to the commonest.
with extremes as (
    select min(count)::double as rarest, max(count)::double as commonest from letter_counts
),

placed as (
    select letter, coalesce((count::double - rarest) / nullif(commonest - rarest, 0), 1) as place
    from letter_counts, extremes
)

select letter, round($letters_lowest + ($letters_highest - $letters_lowest) * place)::int as score
from placed
