-- One row per word that the model learns from, with whether it was an answer and is a base form.
with labelled as (
    select word, bool_or(role = 'known_answers') as answer
    from listings
    group by word
    having bool_or(role = 'known_guesses')
)

select word, answer, base, null as twin  -- it learns from each word as it is spelt
from labelled
join flags using (word)
order by word
