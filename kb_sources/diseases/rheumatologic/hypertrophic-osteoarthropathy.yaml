# yaml-language-server: $schema=../../schema/disease.json
name: Hypertrophic osteoarthropathy
synonyms: [hypertrophic pulmonary osteoarthropathy, Marie-Bamberger syndrome, pachydermoperiostosis, primary hypertrophic osteoarthropathy]
icd10cm: [M89.4]
prior: 0.000003
ages: {"<15": 0.2, 15-44: 0.9, 45-64: 1.5, 65+: 1.2}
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
  clubbing: 0.94
  periosteal-reaction: 0.94
  bone-scan-uptake: 0.85
  course-months: 0.78
  joint-pain: 0.78
  bone-pain: 0.65
  leg-pain: 0.62
  knee-pain: 0.58
  joint-swelling: 0.55
  high-esr: 0.55
  ankle-pain: 0.52
  lung-mass: 0.52
  high-crp: 0.52
  bone-tenderness: 0.48
  joint-effusion: 0.42
  nsaid-response: 0.4
  shin-pain: 0.38
  wrist-pain: 0.38
  bilateral-leg-edema: 0.38
  cough: 0.35
  weight-loss: 0.35
  fatigue: 0.35
  acral-enlargement: 0.3
  high-alkaline-phosphatase: 0.3
  skin-thickening: 0.27
  anemia: 0.27
  sweating: 0.25
  coarse-facial-features: 0.22
  course-weeks: 0.2
  oily-skin: 0.2
  course-days: 0.02
