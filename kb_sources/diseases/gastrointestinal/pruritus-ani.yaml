# yaml-language-server: $schema=../../schema/disease.json
name: Pruritus ani
synonyms: [idiopathic pruritus ani, perianal itch]
icd10cm: [L29.0]
expected: 0.00003
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.5, 65+: 0.9}
usual_ages: {from: 22, to: 74}
sexes: {male: 2.5, female: 1}
urgency: routine
course: chronic
risks:
  caffeine-use: 1.4
  known-eczema: 1.6
  known-hemorrhoids: 3
findings:
  anal-discharge: 0.12
  anal-itching: 0.95
  anxiety: 0.1
  burning-pain: 0.18
  course-months: 0.6
  course-weeks: 0.35
  diarrhea: 0.1
  episodic-course: 0.4
  excoriations: 0.5
  fecal-incontinence: 0.12
  fragmented-sleep: 0.25
  gradual-onset: 0.45
  hematochezia: 0.1
  hemorrhoidal-swelling: 0.2
  lichenification: 0.3
  nocturnal-pruritus: 0.52
  painful-defecation: 0.06
  rectal-pain: 0.12
  skin-burning: 0.35
  skin-erythema: 0.48
  skin-fissures: 0.18
  skin-maceration: 0.22
  skin-tags: 0.15
  weeping-rash: 0.08
  worse-with-stress: 0.12
