# yaml-language-server: $schema=../../schema/disease.json
name: Anal fistula
synonyms:
  - fistula in ano
  - perianal fistula
  - anorectal fistula
  - rectal fistula
mondo: MONDO:0000754
icd10cm: [K60.3, K60.4, K60.5]
expected: 0.00025
ages: {"<15": 0.2, 15-44: 1.6, 45-64: 1.2, 65+: 0.45}
usual_ages: {from: 22, to: 66}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
causes:
  perianal-abscess: 0.3
risks:
  known-crohn-disease: 20
  known-diabetes: 1.5
  known-hiv: 3
  pelvic-radiation: 4
  prior-tuberculosis: 2
  recent-skin-infection: 4
  smoking: 1.6
findings:
  anal-discharge: 0.85
  anal-itching: 0.42
  anal-mass: 0.3
  burning-pain: 0.1
  buttock-pain: 0.2
  chronic-inflammatory-infiltrate: 0.45
  constipation: 0.08
  course-days: 0.12
  course-hours: 0.02
  course-months: 0.6
  course-weeks: 0.26
  diarrhea: 0.1
  draining-sinus: 0.7
  enteric-fistula: 0.35
  episodic-course: 0.62
  fecal-incontinence: 0.09
  fever: 0.1
  foul-wound-odor: 0.25
  granulomatous-inflammation: 0.08
  hematochezia: 0.22
  high-crp: 0.22
  leukocytosis: 0.12
  local-tenderness: 0.45
  malaise: 0.1
  mucus-in-stool: 0.05
  pain-on-sitting: 0.42
  painful-defecation: 0.35
  painful-skin-lump: 0.25
  perianal-disease: 0.95
  perianal-fluctuance: 0.25
  perianal-opening: 0.93
  perineal-pain: 0.24
  perineal-swelling: 0.25
  poor-wound-healing: 0.32
  pruritus: 0.45
  rectal-pain: 0.62
  recurrent-skin-infections: 0.42
  skin-erythema: 0.32
  skin-fluid-collection: 0.25
  skin-induration: 0.48
  skin-maceration: 0.22
  wound-bleeding: 0.12
  wound-pus: 0.58
