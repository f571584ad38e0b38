# yaml-language-server: $schema=../../schema/disease.json
name: Premature ejaculation
synonyms: [early ejaculation, rapid ejaculation]
mondo: MONDO:0001780
icd10cm: [F52.4]
expected: 0.000008
ages: {"<15": 0.001, 15-44: 1.8, 45-64: 0.9, 65+: 0.2}
usual_ages: {from: 19, to: 60}
urgency: routine
course: chronic
sex: male
risks:
  known-anxiety: 2
  known-hyperthyroidism: 2
  psychosocial-stress: 2
findings:
  anticipatory-anxiety: 0.4
  anxiety: 0.42
  course-months: 0.92
  course-weeks: 0.06
  depressed-mood: 0.22
  early-ejaculation: 0.95
  episodic-course: 0.12
  erectile-dysfunction: 0.25
  excessive-worry: 0.2
  fatigue: 0.1
  functional-impairment: 0.08
  gradual-onset: 0.2
  guilt-worthlessness: 0.12
  incidental-presentation: 0.12
  infertility: 0.03
  insomnia: 0.1
  irritability: 0.1
  low-libido: 0.14
  low-tsh: 0.02
  perineal-pain: 0.05
  poor-concentration: 0.04
  sexually-active: 0.85
  social-withdrawal: 0.1
  urinary-frequency: 0.05
  worse-with-stress: 0.28
