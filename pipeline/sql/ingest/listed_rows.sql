-- One row per item of a JSON corpus, which Python has read.
select
    unnest($lines::bigint[]) as line,
    unnest($words::varchar[]) as word,
    unnest($counts::varchar[]) as count
