# yaml-language-server: $schema=../../schema/disease.json
name: Primary ovarian insufficiency
synonyms:
  - premature ovarian failure
  - premature ovarian insufficiency
  - POI
  - premature menopause
  - POF
mondo: MONDO:0005387
icd10cm: [E28.3]
expected: 0.000008
ages: {"<15": 0.12, 15-44: 2.4, 45-64: 0.08, 65+: 0.001}
usual_ages: {from: 17, to: 40}
sex: female
urgency: routine
course: chronic
causes:
  atrophic-vaginitis: 0.25
  osteoporosis: 0.12
risks:
  chemotherapy: 8
  family-developmental-disorder: 3
  family-similar-illness: 4
  known-adrenal-insufficiency: 15
  known-autoimmune-disease: 3.5
  known-hashimoto: 4
  known-turner-syndrome: 60
  pelvic-radiation: 20
  prior-pelvic-surgery: 2.5
  smoking: 1.3
findings:
  absent-puberty: 0.06
  adrenal-antibodies: 0.04
  amenorrhea: 0.85
  anxiety: 0.22
  atrophic-vaginal-mucosa: 0.35
  course-months: 0.95
  course-weeks: 0.05
  depressed-mood: 0.25
  dry-eyes: 0.1
  dry-skin: 0.12
  dyspareunia: 0.32
  early-menopause: 0.25
  emotional-lability: 0.3
  fatigue: 0.35
  fmr1-expansion: 0.04
  gradual-onset: 0.45
  hair-loss: 0.08
  headache: 0.12
  high-gonadotropins: 0.95
  high-tsh: 0.12
  hot-flashes: 0.62
  infertility: 0.58
  insomnia: 0.32
  irregular-menses: 0.62
  irritability: 0.28
  joint-pain: 0.12
  low-amh: 0.92
  low-bone-density: 0.35
  low-estradiol: 0.88
  low-libido: 0.35
  low-vitamin-d: 0.35
  missed-period: 0.25
  monosomy-x: 0.05
  night-sweats: 0.45
  palpitations: 0.1
  poor-concentration: 0.2
  primary-amenorrhea: 0.1
  small-ovaries: 0.72
  thyroid-peroxidase-antibody: 0.2
  vaginal-dryness: 0.48
  weight-gain: 0.15
