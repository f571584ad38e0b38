# yaml-language-server: $schema=../../schema/disease.json
name: Microscopic colitis
synonyms:
  - collagenous colitis
  - lymphocytic colitis
  - incomplete microscopic colitis
mondo: MONDO:0000702
icd10cm: [K52.83]
expected: 0.00007
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.3, 65+: 3}
usual_ages: {from: 37, to: 85}
sexes: {male: 0.33, female: 1}
urgency: routine
course: relapsing
risks:
  checkpoint-inhibitor-use: 5
  known-autoimmune-disease: 3
  known-celiac-disease: 15
  known-hypothyroidism: 2
  new-medication: 2
  nsaid-use: 2.5
  ppi-use: 3
  smoking: 2
  ssri-use: 2.5
  statin-use: 1.4
findings:
  abdominal-pain: 0.48
  ana-positive: 0.22
  anemia: 0.15
  anorexia: 0.15
  antibiotic-failure: 0.12
  bloating: 0.35
  celiac-antibodies: 0.04
  chronic-diarrhea: 0.9
  chronic-inflammatory-infiltrate: 0.82
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.6
  course-weeks: 0.33
  crampy-abdominal-pain: 0.42
  dehydration: 0.15
  episodic-course: 0.42
  fatigue: 0.52
  fecal-calprotectin-high: 0.42
  fecal-incontinence: 0.38
  fecal-leukocytes: 0.25
  fecal-urgency: 0.68
  flatulence: 0.28
  generalized-weakness: 0.2
  high-creatinine: 0.1
  high-crp: 0.2
  high-esr: 0.25
  hyperactive-bowel-sounds: 0.18
  hypoalbuminemia: 0.08
  hypokalemia: 0.18
  hypomagnesemia: 0.08
  intraepithelial-lymphocytosis: 0.78
  joint-pain: 0.18
  lower-abdominal-pain: 0.25
  malaise: 0.18
  mucus-in-stool: 0.1
  nausea: 0.18
  nocturnal-diarrhea: 0.48
  secretory-diarrhea: 0.22
  steroid-responsive: 0.75
  subepithelial-collagen-band: 0.48
  sudden-onset: 0.28
  watery-diarrhea: 0.95
  weight-loss: 0.42
