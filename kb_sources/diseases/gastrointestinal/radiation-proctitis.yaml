# yaml-language-server: $schema=../../schema/disease.json
name: Radiation proctitis
synonyms:
  - radiation proctopathy
  - chronic radiation proctitis
  - radiation enteritis
  - radiation colitis
mondo: MONDO:0019084
icd10cm: [K62.7, K52.0]
expected: 0.00007
ages: {"<15": 0.003, 15-44: 0.12, 45-64: 1, 65+: 3.8}
usual_ages: {from: 46, to: 84}
sexes: {male: 1.7, female: 1}
urgency: routine
course: chronic
causes:
  iron-deficiency-anemia: 0.25
risks:
  anticoagulant-use: 2
  known-cancer: 8
  known-colorectal-cancer: 10
  known-diabetes: 1.3
  known-gynecologic-cancer: 30
  known-prostate-cancer: 35
findings:
  anal-discharge: 0.22
  anemia: 0.45
  bloating: 0.17
  bloody-diarrhea: 0.25
  change-in-bowel-habit: 0.32
  chronic-diarrhea: 0.32
  colonic-stricture: 0.09
  colonic-ulcers: 0.2
  colonic-wall-thickening: 0.35
  constipation: 0.13
  course-days: 0.17
  course-hours: 0.08
  course-months: 0.48
  course-weeks: 0.27
  crampy-abdominal-pain: 0.25
  diarrhea: 0.52
  dizziness: 0.1
  enteric-fistula: 0.04
  episodic-course: 0.42
  fatigue: 0.32
  fecal-incontinence: 0.25
  fecal-occult-blood: 0.72
  fecal-urgency: 0.55
  friable-colonic-mucosa: 0.9
  gut-vascular-ectasia: 0.78
  hematochezia: 0.82
  hematuria: 0.09
  low-ferritin: 0.3
  lower-abdominal-pain: 0.22
  microcytosis: 0.25
  mucus-in-stool: 0.42
  narrow-stools: 0.08
  nausea: 0.1
  painful-defecation: 0.22
  painless-rectal-bleeding: 0.48
  pallor: 0.22
  pelvic-radiation: 0.93
  proctitis-on-endoscopy: 0.9
  radiation-therapy: 0.95
  rectal-pain: 0.35
  rectal-ulcer: 0.2
  tenesmus: 0.48
  urinary-frequency: 0.15
  weight-loss: 0.14
