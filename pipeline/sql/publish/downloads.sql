-- One row: how many answers and guesses an export with no options gives.
select
    least(count(*) filter (fair and spelling <> 'uk'), $most_answers),
    count(*) filter (accepted and not offensive or fair)
from corrected
