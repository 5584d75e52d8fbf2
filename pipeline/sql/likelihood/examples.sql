-- One row per word that the model learns from, and whether it was an answer.
select word, bool_or(role = 'known_answers') as answer
from listings
group by word
having bool_or(role = 'known_guesses')
order by word
