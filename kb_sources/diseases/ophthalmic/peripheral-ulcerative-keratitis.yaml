# yaml-language-server: $schema=../../schema/disease.json
name: Peripheral ulcerative keratitis
synonyms: [Mooren ulcer, Mooren's ulcer, rheumatoid corneal melt]
icd10cm: [H16.05, H16.02]
expected: 0.000001
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.4, 65+: 1.9}
usual_ages: {from: 24, to: 84}
sexes: {male: 1, female: 1.2}
urgency: emergency
course: acute
broader: keratitis
risks:
  known-autoimmune-disease: 4
  known-rheumatoid-arthritis: 25
  known-vasculitis: 25
  recent-eye-surgery: 4
findings:
  anca-positive: 0.15
  anti-ccp: 0.2
  blurred-vision: 0.52
  corneal-infiltrate: 0.58
  corneal-pannus: 0.27
  corneal-staining: 0.68
  course-days: 0.33
  course-hours: 0.04
  course-months: 0.2
  course-weeks: 0.43
  dry-eyes: 0.2
  eye-foreign-body-sensation: 0.35
  eye-pain: 0.82
  high-crp: 0.38
  high-esr: 0.42
  joint-pain: 0.27
  lacrimation: 0.52
  peripheral-corneal-thinning: 0.95
  photophobia: 0.58
  red-eye: 0.9
  reduced-visual-acuity: 0.72
  rheumatoid-factor: 0.32
  scleritis: 0.32
  seidel-sign: 0.22
  severe-eye-pain: 0.32
  shallow-anterior-chamber: 0.13
  unilateral-red-eye: 0.58
  uveitis: 0.2
