# yaml-language-server: $schema=../../schema/disease.json
name: Rectal prolapse
synonyms:
  - procidentia of the rectum
  - prolapsed rectum
  - full-thickness rectal prolapse
  - rectal mucosal prolapse
mondo: MONDO:0004754
icd10cm: [K62.2, K62.3]
expected: 0.00015
ages: {"<15": 0.6, 15-44: 0.3, 45-64: 0.8, 65+: 3.5}
usual_ages: {from: 3, to: 90}
sexes: {male: 0.2, female: 1}
urgency: routine
course: relapsing
risks:
  frailty: 2.5
  known-bipolar-or-psychosis: 2.5
  known-connective-tissue-disorder: 6
  known-cystic-fibrosis: 12
  known-dementia: 3
  known-spinal-cord-injury: 5
  laxative-use: 3
  multiparity: 2.5
  nursing-home: 3
  prior-pelvic-surgery: 3
findings:
  anal-discharge: 0.58
  anal-itching: 0.25
  anal-mass: 0.72
  anemia: 0.08
  bloating: 0.14
  colonic-ulcers: 0.13
  constipation: 0.52
  course-days: 0.12
  course-hours: 0.17
  course-months: 0.55
  course-weeks: 0.16
  diarrhea: 0.14
  episodic-course: 0.45
  exertional-symptoms: 0.25
  fecal-incontinence: 0.6
  fecal-urgency: 0.28
  fibromuscular-lamina-propria: 0.08
  flatulence: 0.12
  hard-stools: 0.3
  hematochezia: 0.5
  hemorrhoidal-swelling: 0.2
  irreducible-bulge: 0.1
  lower-abdominal-pain: 0.14
  lump-varies-in-size: 0.2
  mucus-in-stool: 0.48
  pain-on-sitting: 0.2
  painful-defecation: 0.22
  painless-mass: 0.2
  painless-rectal-bleeding: 0.3
  pelvic-heaviness: 0.35
  perineal-pain: 0.1
  proctitis-on-endoscopy: 0.18
  progressive-course: 0.42
  rectal-pain: 0.35
  rectal-protrusion: 0.95
  reduced-anal-tone: 0.62
  reducible-bulge: 0.45
  skin-maceration: 0.14
  tenesmus: 0.52
  urinary-incontinence: 0.25
  vaginal-bulge: 0.2
  worse-standing: 0.32
