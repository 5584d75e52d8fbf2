# The parameters of the tests, so that a change to params.yaml breaks no test of the code.
version: 1.0.0
length: 5

fetch:
  prefer: release
  timeout: 30
  retries: 3
  backoff: 0.5

corpus:
  memory_mb: 512

score:
  lowest: 1
  highest: 100
  missing: 1

plurals:
  min_stem_count: 300000
  score: 0

slang:
  score: 0

floor:
  score: 25

letters:
  lowest: 1
  highest: 100

checks:
  max_answer_rank: 4000

model:
  ridge: 1.0

likelihood:
  answer_share: 0.85
  temper: 0.8
  unlikely_factor: 0.001
  familiar_zipf: 2.1

evaluate:
  seed: 0
  games: 2500
  clone_games: 500
