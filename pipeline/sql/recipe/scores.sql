-- One row per kept word, with its score after each rule in turn.
with counted as (
    select words.*, coalesce(scale.score, $score_missing) as first_score
    from words
    anti join names using (word)
    left join scale using (word)
),

-- BOOKS is hardly ever an answer. A common stem tells it from CHAOS or LORIS, most of the time.
plurals as (
    select
        counted.*,
        stems.count as stem_count,
        $rule_plurals and not answer and looks_plural(counted.word)
            and coalesce(stems.count, 0) >= $plurals_min_stem_count as plural,
        if(plural, $plurals_score, first_score) as after_plurals
    from counted
    left join counts as stems on stems.word = s_stem(counted.word)
),

slang_words as (
    select *, if(slang, $slang_score, after_plurals) as after_slang from plurals
)

select *, if($rule_floor and answer, greatest(after_slang, $floor_score), after_slang) as score
from slang_words
