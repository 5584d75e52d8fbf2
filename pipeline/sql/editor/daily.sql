-- One row per day, with its answer.
select date, word from days order by date
