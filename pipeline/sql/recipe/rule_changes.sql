-- One row per rule that touched a word, with the score that it left and why. `explain` reads these.
select word, 1 as step, 'names' as rule, null::int as score, reason
from names

union all
select word, 2, 'plurals', after_plurals,
    format('it ends in s and its stem has a corpus count of {:,} ({:,} makes a plural)',
        stem_count, $plurals_min_stem_count)
from scores where plural

union all
select word, 3, 'slang', after_slang, 'only the slang lists brought it in'
from scores where slang

union all
select word, 4, 'floor', score, format('a word on the answer list scores at least {}', $floor_score)
from scores where score > after_slang
