# yaml-language-server: $schema=../../schema/disease.json
name: Herpes labialis
synonyms:
  - cold sores
  - fever blisters
  - oral herpes
  - orolabial herpes
  - recurrent herpes labialis
mondo: MONDO:0043653
icd10cm: [B00.1]
expected: 0.0002
ages: {"<15": 0.9, 15-44: 1.5, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 6, to: 70}
sexes: {male: 1, female: 1.4}
urgency: routine
course: relapsing
risks:
  known-immunocompromise: 2.5
  prior-cold-sores: 25
  psychosocial-stress: 2
  recent-dental-procedure: 2
  recent-menses: 2
  recent-respiratory-infection: 2.5
  sun-exposure: 4
findings:
  angioedema: 0.14
  bleeding-skin-lesion: 0.06
  burning-pain: 0.3
  cervical-lymphadenopathy: 0.16
  course-days: 0.56
  course-hours: 0.42
  course-weeks: 0.02
  cracked-red-lips: 0.1
  crusted-lips: 0.2
  episodic-course: 0.52
  facial-rash: 0.35
  fatigue: 0.1
  fever: 0.08
  fixed-recurrent-patch: 0.25
  grouped-vesicles: 0.72
  headache: 0.05
  honey-crusts: 0.1
  hsv-test: 0.88
  lip-tingling-prodrome: 0.65
  lip-vesicles: 0.93
  local-tenderness: 0.25
  malaise: 0.1
  mouth-pain: 0.38
  oral-ulcers: 0.15
  painful-rash: 0.45
  perioral-paresthesia: 0.3
  periorificial-rash: 0.42
  pruritus: 0.28
  recurrent-rash: 0.45
  skin-burning: 0.48
  skin-crusting: 0.52
  skin-erosions: 0.22
  skin-erythema: 0.4
  skin-tenderness: 0.25
  sudden-onset: 0.25
  tender-lymphadenopathy: 0.1
  tzanck-cells: 0.6
  vesicular-rash: 0.75
  weeping-rash: 0.15
  worse-with-stress: 0.2
