-- One row per band of five points that holds a word, with how many it holds. The last holds 100 too.
select least(score // 5, 19) as band, count(*) from corrected group by band
