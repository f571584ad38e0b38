# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Abdominal wall hernia
synonyms: [hernia, abdominal hernia, epigastric hernia, ventral hernia, groin hernia, parastomal hernia]
icd10cm: [K46]
expected: 0.00014
ages: {"<15": 0.54, 15-44: 0.59, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 1, to: 83}
sexes: {male: 1.3, female: 0.66}
urgency: routine
course: chronic
risks:
  family-similar-illness: 1.3
  known-cirrhosis: 1.5
  known-connective-tissue-disorder: 1.9
  known-copd: 1.5
  known-hernia: 10
  known-prostatic-hyperplasia: 1.3
  lifting-injury: 3.9
  obesity: 1.4
  premature-birth: 2.5
  prior-bowel-resection: 1.5
  prior-pelvic-surgery: 1.4
  strenuous-exercise: 1.4
findings:
  abdominal-distension: 0.14
  abdominal-hernia: 0.95
  abdominal-pain: 0.5
  abdominal-tenderness: 0.11
  abdominal-wall-mass: 0.26
  anorexia: 0.056
  bloating: 0.12
  bowel-air-fluid-levels: 0.066
  bowel-transition-point: 0.085
  burning-pain: 0.08
  central-obesity: 0.072
  chronic-cough: 0.1
  colicky-pain: 0.041
  constipation: 0.18
  course-days: 0.15
  course-hours: 0.16
  course-months: 0.51
  course-weeks: 0.19
  dilated-small-bowel: 0.099
  episodic-course: 0.17
  exertional-symptoms: 0.48
  femoral-canal-lump: 0.058
  gradual-onset: 0.48
  groin-bulge: 0.5
  groin-pain: 0.35
  hip-groin-pain: 0.045
  incidental-presentation: 0.12
  incisional-bulge: 0.21
  irreducible-bulge: 0.23
  ischemic-bowel: 0.041
  leukocytosis: 0.093
  local-tenderness: 0.32
  lower-abdominal-pain: 0.2
  lump-varies-in-size: 0.47
  nausea: 0.22
  obstipation: 0.064
  pain-radiating-to-groin: 0.066
  painful-mass: 0.3
  painless-mass: 0.35
  pelvic-heaviness: 0.066
  periumbilical-pain: 0.16
  periumbilical-tenderness: 0.068
  prior-abdominal-surgery: 0.21
  progressive-course: 0.065
  recurrent-abdominal-pain: 0.069
  reducible-bulge: 0.7
  relief-with-rest: 0.37
  scrotal-fluid: 0.047
  scrotal-heaviness: 0.11
  scrotal-swelling: 0.12
  skin-erythema: 0.062
  slow-growing-mass: 0.33
  testicular-pain: 0.066
  umbilical-bulge: 0.21
  voiding-difficulty: 0.042
  vomiting: 0.14
  worse-late-in-day: 0.13
  worse-standing: 0.47
  worse-with-use: 0.3
