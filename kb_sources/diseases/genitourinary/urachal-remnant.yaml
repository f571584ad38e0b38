# yaml-language-server: $schema=../../schema/disease.json
name: Urachal remnant
synonyms: [urachal cyst, infected urachal cyst, patent urachus, urachal sinus, urachal abscess]
icd10cm: [Q64.4]
expected: 0.0000025
ages: {"<15": 2.2, 15-44: 1.3, 45-64: 0.35, 65+: 0.15}
usual_ages: {from: 0, to: 56}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
findings:
  abdominal-wall-mass: 0.35
  abscess-on-imaging: 0.38
  chronic-inflammatory-infiltrate: 0.35
  course-days: 0.45
  course-hours: 0.08
  course-months: 0.22
  course-weeks: 0.25
  cystic-mass: 0.58
  dysuria: 0.22
  escherichia-coli: 0.12
  fever: 0.35
  hematuria: 0.08
  high-crp: 0.45
  incidental-presentation: 0.12
  inflamed-umbilicus: 0.35
  leukocytosis: 0.45
  lower-abdominal-pain: 0.5
  nausea: 0.13
  periumbilical-pain: 0.42
  periumbilical-tenderness: 0.35
  pyuria: 0.15
  skin-erythema: 0.27
  staphylococcus-aureus: 0.15
  suprapubic-pain: 0.25
  suprapubic-tenderness: 0.32
  umbilical-discharge: 0.55
  umbilical-nodule: 0.17
  urachal-lesion: 0.92
  urinary-frequency: 0.12
