# yaml-language-server: $schema=../../schema/disease.json
name: Central precocious puberty
synonyms: [precocious puberty, true precocious puberty, gonadotropin-dependent precocious puberty]
mondo: MONDO:0019165
icd10cm: [E30.1]
expected: 0.00001
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 3, to: 9}
sexes: {male: 1, female: 8}
urgency: routine
course: chronic
risks:
  prior-brain-injury: 5
  obesity: 1.5
  known-neurocutaneous-syndrome: 10
findings:
  abnormal-vaginal-bleeding: 0.18
  acne: 0.25
  advanced-bone-age: 0.85
  brain-mass: 0.1
  breast-pain: 0.12
  breast-swelling: 0.45
  course-months: 0.88
  course-weeks: 0.12
  deep-voice: 0.05
  early-puberty: 0.95
  emotional-lability: 0.2
  enlarged-uterus: 0.35
  headache: 0.07
  high-androgens: 0.15
  high-estradiol: 0.55
  high-gonadotropins: 0.55
  high-igf-1: 0.3
  increased-appetite: 0.15
  irritability: 0.15
  large-testes: 0.1
  oily-skin: 0.15
  overweight: 0.25
  pubertal-lh-response: 0.92
  rapid-growth: 0.75
  seizure: 0.04
  suprasellar-mass: 0.08
  tall-stature: 0.45
  vaginal-discharge: 0.2
  visual-disturbance: 0.03
  weight-gain: 0.2
