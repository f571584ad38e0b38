# yaml-language-server: $schema=../../schema/disease.json
name: Hemorrhoids
synonyms:
  - piles
  - haemorrhoids
  - internal hemorrhoids
  - external hemorrhoids
  - thrombosed hemorrhoid
  - prolapsed hemorrhoids
mondo: MONDO:0004872
icd10cm: [K64.0, K64.1, K64.2, K64.3, K64.5, K64.8, K64.9]
expected: 0.0018
ages: {"<15": 0.03, 15-44: 1.2, 45-64: 1.5, 65+: 0.9}
usual_ages: {from: 23, to: 75}
sexes: {male: 1.1, female: 1}
urgency: routine
course: relapsing
causes:
  iron-deficiency-anemia: 0.03
risks:
  anticoagulant-use: 1.6
  known-cirrhosis: 1.6
  known-hemorrhoids: 12
  lifting-injury: 2
  low-fluid-intake: 1.6
  multiparity: 1.3
  obesity: 1.4
  opioid-use: 1.5
  poor-diet: 1.6
  postpartum: 4
  pregnancy: 3
  sedentary: 1.6
  strenuous-exercise: 1.4
findings:
  anal-discharge: 0.2
  anal-itching: 0.48
  anal-mass: 0.58
  anemia: 0.07
  burning-pain: 0.25
  buttock-pain: 0.05
  compressible-blue-lump: 0.18
  constipation: 0.52
  course-days: 0.35
  course-hours: 0.17
  course-months: 0.3
  course-weeks: 0.18
  diarrhea: 0.08
  episodic-course: 0.52
  fatigue: 0.06
  fecal-incontinence: 0.09
  fecal-occult-blood: 0.32
  hard-stools: 0.45
  hematochezia: 0.72
  hemorrhoidal-swelling: 0.93
  laxative-use: 0.15
  local-tenderness: 0.3
  low-ferritin: 0.08
  lump-varies-in-size: 0.15
  mucus-in-stool: 0.12
  pain-on-sitting: 0.35
  painful-defecation: 0.35
  painful-mass: 0.28
  painless-mass: 0.15
  painless-rectal-bleeding: 0.55
  pallor: 0.04
  pelvic-heaviness: 0.06
  perineal-pain: 0.07
  perineal-swelling: 0.1
  pruritus: 0.52
  rectal-pain: 0.48
  rectal-protrusion: 0.38
  reducible-bulge: 0.25
  severe-pain: 0.14
  skin-erythema: 0.1
  skin-maceration: 0.07
  skin-tags: 0.24
  sudden-onset: 0.2
  tenesmus: 0.2
