# yaml-language-server: $schema=../../schema/disease.json
name: Acrochordon
synonyms: [fibroepithelial polyp of skin, soft fibroma, cutaneous tag, skin tag]
mondo: MONDO:0004026
icd10cm: [L91.8]
expected: 0.00006
ages: {"<15": 0.05, 15-44: 0.9, 45-64: 1.7, 65+: 1.2}
usual_ages: {from: 27, to: 76}
urgency: routine
course: chronic
risks:
  known-diabetes: 3
  obesity: 2.8
findings:
  acanthosis-nigricans: 0.18
  bleeding-skin-lesion: 0.1
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.85
  course-weeks: 0.1
  flesh-colored-papules: 0.65
  incidental-presentation: 0.1
  local-tenderness: 0.1
  painful-skin-lump: 0.05
  painless-mass: 0.5
  papules: 0.7
  pigmented-lesion: 0.15
  pruritus: 0.18
  skin-erythema: 0.1
  skin-growth: 0.65
  skin-tags: 0.95
  slow-growing-mass: 0.5
  sun-exposed-site-lesion: 0.15
