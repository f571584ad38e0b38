# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Bursitis
synonyms: [inflamed bursa, bursal inflammation]
mondo: MONDO:0002471
icd10cm: [M71.9]
expected: 0.00004
ages: {"<15": 0.081, 15-44: 0.9, 45-64: 1.7, 65+: 1.3}
usual_ages: {from: 24, to: 79}
urgency: routine
course: relapsing
risks:
  direct-blow: 12.6
  known-gout: 4.1
  prolonged-kneeling: 20
  repetitive-strain: 4
  skin-break: 4.4
findings:
  abrasions: 0.12
  course-days: 0.41
  course-hours: 0.15
  course-months: 0.2
  course-weeks: 0.25
  elbow-pain: 0.25
  fever: 0.09
  fluctuant-swelling: 0.41
  gait-disturbance: 0.13
  high-crp: 0.2
  high-esr: 0.16
  hot-joint: 0.19
  joint-pain: 0.65
  joint-swelling: 0.4
  knee-pain: 0.25
  lateral-hip-pain: 0.15
  leukocytosis: 0.12
  local-tenderness: 0.55
  nsaid-response: 0.35
  olecranon-swelling: 0.3
  positive-wound-culture: 0.15
  prepatellar-swelling: 0.2
  reduced-joint-motion: 0.11
  shoulder-pain: 0.15
  skin-erythema: 0.33
  skin-fluid-collection: 0.24
  skin-tenderness: 0.25
  skin-warmth: 0.33
  spreading-erythema: 0.1
  staphylococcus-aureus: 0.15
  unable-to-bear-weight: 0.14
  worse-with-use: 0.55
