# yaml-language-server: $schema=../../schema/disease.json
name: Calcific tendinitis
synonyms: [calcific tendinitis of the shoulder, hydroxyapatite deposition disease, calcific periarthritis]
mondo: MONDO:0001903
icd10cm: [M65.2, M75.3]
expected: 0.00005
ages: {"<15": 0.01, 15-44: 0.8, 45-64: 2.2, 65+: 0.6}
usual_ages: {from: 34, to: 67}
sexes: {male: 1, female: 1.7}
urgency: routine
course: relapsing
findings:
  arm-pain: 0.35
  course-days: 0.35
  course-hours: 0.2
  course-months: 0.3
  course-weeks: 0.15
  high-crp: 0.2
  hip-pain: 0.07
  impingement-signs: 0.5
  insomnia: 0.25
  local-tenderness: 0.7
  low-grade-fever: 0.07
  neck-pain: 0.07
  nsaid-response: 0.5
  pain-on-passive-motion: 0.35
  painful-arc: 0.7
  reduced-joint-motion: 0.7
  rotator-cuff-weakness: 0.15
  severe-pain: 0.5
  shoulder-night-pain: 0.7
  shoulder-pain: 0.85
  shoulder-swelling: 0.2
  soft-tissue-calcification: 0.95
  stiff-shoulder: 0.3
  sudden-onset: 0.35
  tendinosis-on-imaging: 0.5
  unable-to-raise-arm: 0.5
  worse-with-use: 0.65
