-- One row per half year, with the per cent of its days that each kind of answer took.
select
    format('{:02d} H{}', year(date) % 100, (month(date) + 5) // 6) as half,
    round(100 * count(*) filter (kind = 'original') / count(*), 1),
    round(100 * count(*) filter (kind = 'new') / count(*), 1),
    round(100 * count(*) filter (kind = 'repeat') / count(*), 1)
from kinds
group by half
order by half
