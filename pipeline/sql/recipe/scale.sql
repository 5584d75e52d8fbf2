-- One row per corpus word of the game's length, with the score that its count earns: its place on
-- a log scale between the rarest and the commonest of the kept words.
with extremes as (
    select min(count) as rarest, max(count) as commonest
    from words anti join names using (word)
),

placed as (
    select word, count, ln(count / rarest) / nullif(ln(commonest / rarest), 0) as place
    from counts, extremes
    where length(word) = $length
)

select
    word,
    count,
    round($score_lowest + ($score_highest - $score_lowest) * least(greatest(coalesce(place, 1), 0), 1))::int as score
from placed
