# yaml-language-server: $schema=../../schema/disease.json
name: Central precocious puberty
synonyms: [precocious puberty, true precocious puberty, gonadotropin-dependent precocious puberty]
mondo: MONDO:0019165
icd10cm: [E30.1]
prior: 0.00001
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
sexes: {male: 1, female: 8}
urgency: routine
course: chronic
risks:
  prior-brain-injury: 5
  obesity: 1.5
  known-neurocutaneous-syndrome: 10
findings:
  early-puberty: 0.95
  pubertal-lh-response: 0.92
  course-months: 0.88
  advanced-bone-age: 0.85
  rapid-growth: 0.75
  high-gonadotropins: 0.55
  high-estradiol: 0.55
  tall-stature: 0.45
  breast-swelling: 0.45
  enlarged-uterus: 0.35
  acne: 0.25
  overweight: 0.25
  emotional-lability: 0.2
  abnormal-vaginal-bleeding: 0.18
  high-androgens: 0.15
  oily-skin: 0.15
  course-weeks: 0.12
  breast-pain: 0.12
  large-testes: 0.1
  suprasellar-mass: 0.08
  headache: 0.07
  deep-voice: 0.05
  seizure: 0.04
