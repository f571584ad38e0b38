# yaml-language-server: $schema=../../schema/disease.json
name: Hypertrophic osteoarthropathy
synonyms: [hypertrophic pulmonary osteoarthropathy, Marie-Bamberger syndrome, pachydermoperiostosis, primary hypertrophic osteoarthropathy]
icd10cm: [M89.4]
expected: 0.000003
ages: {"<15": 0.2, 15-44: 0.9, 45-64: 1.5, 65+: 1.2}
usual_ages: {from: 18, to: 75}
sexes: {male: 2.5, female: 1}
urgency: routine
course: chronic
risks:
  known-lung-cancer: 60
  heavy-smoking: 4
  smoking: 2
  known-congenital-heart-disease: 8
  known-cystic-fibrosis: 20
  known-cirrhosis: 3
findings:
  acne: 0.12
  acral-enlargement: 0.3
  anemia: 0.27
  ankle-pain: 0.52
  anorexia: 0.17
  bilateral-leg-edema: 0.38
  bone-pain: 0.65
  bone-scan-uptake: 0.85
  bone-tenderness: 0.48
  burning-pain: 0.15
  chest-pain: 0.14
  clubbing: 0.94
  coarse-facial-features: 0.22
  cough: 0.35
  course-days: 0.02
  course-months: 0.78
  course-weeks: 0.2
  dyspnea: 0.25
  fatigue: 0.35
  hand-swelling: 0.2
  hemoptysis: 0.1
  high-alkaline-phosphatase: 0.3
  high-crp: 0.52
  high-esr: 0.55
  joint-effusion: 0.42
  joint-pain: 0.78
  joint-stiffness: 0.3
  joint-swelling: 0.55
  knee-pain: 0.58
  leg-pain: 0.62
  limb-swelling: 0.4
  lung-carcinoma-histology: 0.5
  lung-mass: 0.52
  night-pain: 0.25
  nsaid-response: 0.4
  oily-skin: 0.2
  periosteal-reaction: 0.94
  polyarthralgia: 0.55
  ptosis: 0.06
  shin-pain: 0.38
  skin-thickening: 0.27
  skin-warmth: 0.22
  sweating: 0.25
  weight-loss: 0.35
  wrist-pain: 0.38
