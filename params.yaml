# The numbers that tune the rules and the models. Change one, then run `dvc repro`; docs/ says what each does.
version: 1.2.0
length: 5  # 4 to 8

fetch:
  prefer: release  # or `publisher`, to try the publisher's URL before the PyPI release
  timeout: 30      # seconds without an answer
  retries: 3
  backoff: 0.5     # seconds before the first retry; it doubles each time

corpus:
  memory_mb: 512  # DuckDB's memory limit; past it, DuckDB spills to disk

score:
  lowest: 1
  highest: 100
  missing: 1  # the score of a word that the corpus lacks

plurals:
  min_stem_count: 300000  # BOOKS is a plural if the corpus counts BOOK at least this often
  score: 0

slang:
  score: 0

floor:
  score: 25  # the least that a word on the answer list scores

letters:
  lowest: 1
  highest: 100

checks:
  max_answer_rank: 4000  # null turns the check off

flags:  # a Zipf frequency is log10 of a word's uses per billion words, in wordfreq
  everyday_zipf: 3.0  # the Zipf frequency that makes a word familiar, if only the everyday dictionary has it
  counts_zipf: 2.7    # the Zipf frequency that does so in a language with no list of known words
  kin_share: 0.02     # a name is mainly a word if its other forms reach this share of its count
  # The rest are for languages other than English. A word's lead is its Zipf frequency there, less that in English.
  noise_zipf: 1.5         # an English Zipf frequency below this counts as this
  abroad_zipf: 2.5        # a word that is not English, but is this common in English text, may be a name
  native_lead: 2.2        # with this lead, a word is no name
  english_lead: -0.8      # below this lead, an English word that hardly inflects is not familiar
  own_word_ratio: 100     # a form that is this many times as common as its base is a word of its own
  grammar_zipf: 5.3       # a word this common is taken for a function word, such as DELLA
  uninflected_zipf: 4.7   # and so is one this common that never inflects

model:
  ridge: 1.0  # pulls weights towards 0, so that a rare feature cannot run away

likelihood:
  answer_share: 0.85      # of all the probability, split equally among the answer list's words
  temper: 0.8             # below 1, it evens out the model's chances for the other words
  unlikely_factor: 0.001  # multiplies the chance of a word that is offensive or not accepted
  unfair_factor: 0.1      # multiplies a name's; outside English, also an inflected, unfamiliar or unaccepted word's
  familiar_zipf: 2.1      # the Zipf frequency that makes a word familiar, if the norms (well-known words) have it

difficulty:  # the guesses that people need. `python -m benchmarks.difficulty` refits the weights
  players: 200  # simulated for each word
  intercept: 2.0
  simulated: 0.57  # the weight of their mean guesses
  repeats: 0.24  # of the word's repeated letters
  rarity: 0.22  # of how rare its letters are

editor:  # the model of the person who picks the daily game's answers
  ridge: 8.0      # the higher it is, the more past answers it takes to move a weight
  half_life: 730  # days after which a daily answer counts half

evaluate:
  seed: 0
  games: 2500  # a longer answer list is sampled
  clone_games: 200

# The editions that `make catalogue` builds are the lengths that each profile in raw/languages lists as `read`.
# To choose others, give each language's lengths here, as in `catalogue: {en: [5], es: [4, 5]}`.
