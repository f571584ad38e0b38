# yaml-language-server: $schema=../../schema/disease.json
name: Fecal incontinence
synonyms: [bowel incontinence, anal incontinence, accidental bowel leakage]
icd10cm: [R15]
expected: 0.00002
ages: {"<15": 0.05, 15-44: 0.3, 45-64: 1.2, 65+: 3}
usual_ages: {from: 36, to: 90}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  instrumental-delivery: 6
  known-dementia: 3
  known-diabetes: 1.6
  multiparity: 2.5
  pelvic-radiation: 5
  prior-pelvic-surgery: 3
findings:
  anal-discharge: 0.28
  anal-itching: 0.28
  antimotility-drug-use: 0.2
  anxiety: 0.25
  constipation: 0.14
  course-months: 0.9
  course-weeks: 0.08
  depressed-mood: 0.2
  diarrhea: 0.32
  episodic-course: 0.35
  fecal-incontinence: 0.95
  fecal-urgency: 0.58
  flatulence: 0.45
  functional-impairment: 0.4
  gradual-onset: 0.55
  hemorrhoidal-swelling: 0.15
  progressive-course: 0.3
  rectal-protrusion: 0.08
  reduced-anal-tone: 0.62
  skin-erythema: 0.18
  skin-maceration: 0.15
  social-withdrawal: 0.32
  tenesmus: 0.15
  urinary-incontinence: 0.35
  vaginal-bulge: 0.1
