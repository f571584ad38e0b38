# yaml-language-server: $schema=../../schema/disease.json
name: Proctalgia fugax
synonyms: [functional anorectal pain, levator ani syndrome]
icd10cm: [K59.4]
expected: 0.000015
ages: {"<15": 0.05, 15-44: 1.2, 45-64: 1.5, 65+: 0.6}
usual_ages: {from: 22, to: 68}
sexes: {male: 1, female: 1.5}
urgency: routine
course: relapsing
risks:
  known-anxiety: 2
  known-irritable-bowel: 3
  psychosocial-stress: 2
findings:
  anxiety: 0.22
  coccyx-pain: 0.06
  constipation: 0.12
  course-months: 0.8
  course-weeks: 0.12
  episodic-course: 0.88
  fecal-urgency: 0.08
  lasting-minutes: 0.68
  lower-abdominal-pain: 0.05
  muscle-cramps: 0.12
  nausea: 0.08
  pain-on-sitting: 0.22
  pain-waking-at-night: 0.4
  pelvic-pain: 0.06
  perineal-pain: 0.15
  presyncope: 0.04
  rectal-pain: 0.95
  seconds-long-pain: 0.22
  severe-pain: 0.52
  sudden-onset: 0.65
  sweating: 0.08
  symptoms-resolved: 0.5
  symptoms-worse-at-night: 0.35
  tenesmus: 0.15
  worse-with-stress: 0.25
